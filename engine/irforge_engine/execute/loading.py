"""Turn a module into code in this process, with llvmlite's JIT."""

import ctypes
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import NamedTuple

import llvmlite.binding as llvm

from irforge.errors import problem

from ..toolchains.llvmlite_toolchain.listing import Listing
from .host import Host
from .protocol import PIN, Order

_ENTRY = "irforge.entry"
_TABLES = ("global_ctors", "global_dtors")
_NAMES_SHOWN = 8
_START_UP_SECTION = re.compile(r'section[ ",\\09]+\.(?:(?:pre)?init_array|ctors)')
_NOT_OURS = (llvm.Linkage.available_externally, llvm.Linkage.appending)


class _Constructor(ctypes.Structure):
    _fields_ = (
        ("priority", ctypes.c_uint32),
        ("function", ctypes.c_void_p),
        ("data", ctypes.c_void_p),
    )


class Code(NamedTuple):
    function: int
    constructors: list[int]
    """In the order in which they must run."""
    destructors: list[int]
    """In the reverse of that order."""


def find_function(module: llvm.ModuleRef, name: str) -> llvm.ValueRef:
    defined = {each.name: each for each in module.functions if _is_defined(each)}
    for pin in (each for each in module.global_variables if each.name == PIN):
        printed = str(pin).partition(" ptr @")[2].strip('"')  # `mergefunc` puts a twin here.
        name = printed if printed in defined else name
    if name in defined:
        return defined[name]
    similar = [each for each in defined if name in each] + get_close_matches(name, defined)
    names = list(dict.fromkeys([*similar, *defined]))
    listed = ", ".join(f"`{each}`" for each in names[:_NAMES_SHOWN]) or "none"
    more = f" and {len(names) - _NAMES_SHOWN} more" * (len(names) > _NAMES_SHOWN)
    detail = f"`function`: the module defines no function `{name}`; it has {listed}{more}"
    raise problem("invalid_request", detail, field="function")


class Loader:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._jit = llvm.create_lljit_compiler(
            host.machine(), use_jit_link=True, suppress_errors=False
        )
        self._libraries: list[llvm.ResourceTracker] = []  # Each unloads when it is dropped.

    def load_harness(self, ir: str, *names: str) -> list[int]:
        module = llvm.parse_assembly(ir, llvm.create_context())
        module.triple = self._host.triple
        library = self._link(self._host.machine().emit_object(module), names, {})
        return [library[name] for name in names]

    def load(
        self,
        module: llvm.ModuleRef,
        function: llvm.ValueRef,
        order: Order,
        hooks: Mapping[str, int],
    ) -> Code:
        """`hooks` are the addresses of what stands in for library functions."""
        machine = self._host.machine(order.cpu, order.features, order.opt_level)
        module.triple = self._host.triple
        # A new name, since the linker would take `main` or `sin` for the process's own.
        if not Listing(module).has_inline_assembly():
            function.name = _ENTRY
        function.linkage, function.visibility = "external", "default"
        counts = {}
        for table in module.global_variables:
            kind = table.name.removeprefix("llvm.")
            if kind in _TABLES and kind != table.name and table.global_value_type.element_count:
                table.name, table.linkage = f"irforge.{kind}", "external"
                counts[table.name] = table.global_value_type.element_count
        exports, imports = [function.name, *counts], {}
        for each in module.functions:
            if each.is_declaration and (address := hooks.get(each.name)):
                each.name = f"irforge.{each.name}"  # The JIT has an `atexit` of its own.
                imports[each.name] = address
        if function.name == _ENTRY:  # Assembly could name anything.
            _drop_all_but(exports, module, machine)
        self._check(Listing(module), order)
        library = self._link(machine.emit_object(module), exports, imports)

        def listed(table: str) -> list[int]:
            if table not in counts:
                return []
            entries = (_Constructor * counts[table]).from_address(library[table])
            ordered = sorted(entries, key=lambda entry: entry.priority)
            return [entry.function for entry in ordered if entry.function]

        return Code(library[exports[0]], *(listed(f"irforge.{kind}") for kind in _TABLES))

    def _check(self, listing: Listing, order: Order) -> None:
        if listing.has_thread_locals():
            raise problem("unsupported", "A run cannot use thread-local variables.")
        if re.search(r"^@.* ifunc ", listing.text, re.M):
            raise problem("unsupported", "A run cannot use an ifunc, as `target_clones` makes.")
        if _START_UP_SECTION.search(listing.text):
            detail = "A run calls constructors only from `llvm.global_ctors`, not from a section."
            raise problem("unsupported", detail)
        facts = listing.facts()
        self._host.check_cpus(
            (cpu or order.cpu, features or order.features)
            for cpu, features in zip(facts.cpus, facts.features, strict=True)
        )

    def _link(
        self, code: bytes, exports: Collection[str], imports: Mapping[str, int]
    ) -> llvm.ResourceTracker:
        builder = llvm.JITLibraryBuilder().add_object_img(code).add_current_process()
        for name, address in imports.items():
            builder.import_symbol(name, address)
        for name in exports:
            builder.export_symbol(name)
        try:
            self._libraries.append(builder.link(self._jit, f"library{len(self._libraries)}"))
        except RuntimeError as error:
            # The cause is in the log, where the worker finds it.
            raise problem("link_error", re.sub(r"\s+", " ", str(error))) from None
        return self._libraries[-1]


def _is_defined(value: llvm.ValueRef) -> bool:
    return not value.is_declaration and value.linkage not in _NOT_OURS


def _is_in_no_library(value: llvm.ValueRef) -> bool:
    """libstdc++ counts on some members being inlined, and unoptimized code still calls them."""
    borrowed = value.is_function and value.linkage == llvm.Linkage.available_externally
    return borrowed and any(b"alwaysinline" in each.split() for each in value.attributes)


def _drop_all_but(names: list[str], module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    """What the call cannot reach may use symbols and CPU features that we lack."""
    for value in [*module.functions, *module.global_variables]:
        if (_is_defined(value) or _is_in_no_library(value)) and value.name not in names:
            value.linkage = "internal"
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
