"""Connected components, their measurements and matching, radiomics and the candidate classifier."""
