"""The catalogue, with a folder for each family of problems.

Every module of a family sets PROBLEM, and has a line in `listing.py`. What a family's problems have in common is in its
`shared` folder, and its steps are in `methods`.
"""
