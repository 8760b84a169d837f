"""Lets the copy of a solution import the modules beside its original.

They come last, so that a classmate's copy.py cannot stand in for the standard library's.
"""

import os
import sys

sys.path.append(os.environ["TALLY_MODULES"])
