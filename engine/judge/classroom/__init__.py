"""For teachers: packs of test cases, and grades for a folder of solutions."""
