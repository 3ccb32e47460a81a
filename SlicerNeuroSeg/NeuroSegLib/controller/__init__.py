"""The reviewer's actions, which combine the client, the review state and the scene."""
