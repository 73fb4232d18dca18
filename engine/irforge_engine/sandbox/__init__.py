"""Runs a program on untrusted input, in a confined process that is used once.

    caller (`client`) ──descriptors──> fork server (`server`) ──fork──> job (`confinement`)
       └──────────────────── request and answer (`frames`) ─────────────────┘

`tools` runs an installed program the same way: the job (`tool_confinement`) executes it in a
`scratch` folder.

docs/security.md says what a job can and cannot do.
"""
