"""Solving as a person does. The kernel finds the steps; this package names them and puts them into words."""
