"""A faster copy of the installed LLVM and clang, which gives the same bytes.

    archives ─> relink ─> instrument ─> train ─> lay out ─> check ─> the user's cache

Only the placement of their machine code changes. The copies have the installed libraries' names and
symbols, so a job takes them through `LD_LIBRARY_PATH`, and cache keys stay those of the originals.
"""
