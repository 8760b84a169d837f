"""Turns a run of TallySource.py into a syntax check, by ending it before its first statement.

Python imports a module of this name as it starts. Only a real run tells what the interpreter
accepts: compile() and tokenize each treat encodings differently.
"""

import os
import sys
import traceback


def exit_on_entering_the_source(frame, event, argument):
    if frame.f_code.co_filename.endswith("TallySource.py"):
        os._exit(0)


def print_without_the_folder(kind, error, calls):
    text = "".join(traceback.format_exception_only(kind, error))
    sys.stderr.write(text.replace(os.path.join(os.getcwd(), ""), ""))


sys.excepthook = print_without_the_folder
sys.settrace(exit_on_entering_the_source)
