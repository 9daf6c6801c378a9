"""Reads a school's list of pupils. Nothing here knows how a class is stored, or loads Qt.

`reading.read_list` turns a file or pasted text into pupils and rows that are left out.
`comparing.compare` says which of those pupils are new, which are here already, and who has gone.
"""
