"""The NeuroSeg server's HTTP routes, accounts and MONAI Label app, built on the services."""
