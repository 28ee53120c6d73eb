"""`lib2048 lab`: the reader's own copy of the chapters, in JupyterLab."""
