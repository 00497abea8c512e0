"""Answers trenta's requests by calling a submission's modules. It holds no rules and is sent no expected value.

It runs on Python 3.9 and later. It imports little, and typing only for the type checker, since its start is
much of the time that a submission takes.
"""
