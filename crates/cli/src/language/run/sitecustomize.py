"""Gives the copy of a solution the path that its original would have, and then steps aside.

Only the modules beside the original move: they come last, so that a classmate's copy.py cannot
stand in for the standard library's.
"""

import os
import sys

users, folder = os.environ.get("TALLY_PYTHONPATH"), os.environ.get("TALLY_FOLDER", "")
entries = users.split(os.pathsep) if users else []
here = os.path.dirname(__file__)
# For a child that starts in another folder, since the path that led here is relative.
os.environ["PYTHONPATH"] += os.pathsep + here
ours = sys.path.index(here)
sys.path[ours : ours + 1] = [os.path.abspath(os.path.join(folder, entry)) for entry in entries]
try:
    # Now this finds the user's own. If there is none, Python expects the error.
    del sys.modules["sitecustomize"]
    import sitecustomize
finally:
    sys.path.append(os.path.dirname(os.path.realpath(os.environ["TALLY_SOURCE"])))
