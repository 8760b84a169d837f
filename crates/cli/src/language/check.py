"""Fails if Python would not start the file that is named. Leaves no __pycache__ beside it."""

import sys
import tokenize

sys.tracebacklimit = 0
# This decodes as running the file does. Given bytes, compile() would overlook a comment in GBK.
with tokenize.open(sys.argv[1]) as source:
    compile(source.read(), sys.argv[1], "exec")
