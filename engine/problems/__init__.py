"""The catalogue, with a folder for each family of problems.

Every module of a family sets PROBLEM. What its problems have in common is in its `shared` folder.
"""
