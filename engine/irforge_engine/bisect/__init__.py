"""Finding the step of a compile that changes what a program does, or at which LLVM fails.

`stages` compiles up to a step, `behaviour` executes the result, `search` chooses the steps, and
`verdicts` words the answer. `here` does it all in one process; a farm makes a round of each run.
"""
