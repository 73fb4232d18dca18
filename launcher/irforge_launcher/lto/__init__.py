"""ThinLTO links: what LLD is asked, and its back-end jobs as whole compiles.

LLD's own distributed jobs do not always give the objects of a link in process. They lose the CPU,
the order of imports from archives, and which declared symbols the link defines. So each job is
made anew here, with all three, and with no name that holds a folder or a process id.
"""
