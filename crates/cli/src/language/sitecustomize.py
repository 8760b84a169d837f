"""Turns a run of TallySource.py into a syntax check, by ending it before its first statement.

Python imports a module of this name as it starts. Only a real run tells what the interpreter
accepts: compile() and tokenize each treat encodings differently.
"""

import os
import sys


def exit_on_entering_the_source(frame, event, argument):
    if frame.f_code.co_filename.endswith("TallySource.py"):
        os._exit(0)


sys.settrace(exit_on_entering_the_source)
