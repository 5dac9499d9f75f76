"""Builds in a fresh folder. Everything else is in setup.cfg.

setuptools never empties build/, so a wheel made there would also hold every module that has since been moved.
"""

from tempfile import TemporaryDirectory

from setuptools import setup

with TemporaryDirectory() as folder:
    setup(options={"build": {"build_base": folder}})
