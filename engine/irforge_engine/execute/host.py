"""The worker's own CPU, and whether a module can run on it."""

import re
from collections.abc import Iterable

import llvmlite.binding as llvm

from irforge.errors import problem

from ..toolchains import targets

_X86_64 = {"cmov", "cx8", "fxsr", "mmx", "sse", "sse2", "x87"}
"""What clang lists on every function. Probing for these would only take time."""
_ON_REQUEST = {
    *("cldemote", "clzero", "enqcmd", "hreset", "invpcid", "kl", "movdir64b", "movdiri", "mwaitx"),
    *("pconfig", "pku", "prefetchi", "ptwrite", "rdpid", "rdpru", "serialize", "sgx", "shstk"),
    *("tsxldtrk", "uintr", "waitpkg", "wbnoinvd", "widekl", "xsaves"),
}
"""Only intrinsics use these. Virtual machines hide them, and would refuse their own CPU's name."""


class Host:
    def __init__(self) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        self.triple: str = llvm.get_process_triple()
        self.baseline = targets.baseline(self.triple)
        absent = {name for name, has in llvm.get_host_cpu_features().items() if not has}
        self._lacking = sorted(absent - _ON_REQUEST)

    def machine(self, cpu: str = "", features: str = "", opt_level: int = 2) -> llvm.TargetMachine:
        return llvm.Target.from_triple(self.triple).create_target_machine(
            cpu=cpu or self.baseline.cpu,
            features=",".join(targets.split_features(f"{self.baseline.features},{features}")),
            opt=opt_level,
            reloc="pic",
            codemodel="small",
        )

    def check_triple(self, triple: str) -> None:
        ours, theirs = llvm.get_triple_parts(self.triple), llvm.get_triple_parts(triple)
        if theirs.Arch != ours.Arch or theirs.OS not in (ours.OS, "unknown") or "32" in theirs.Env:
            detail = f"The target is {triple}, and this worker can run only {self.triple}."
            raise problem("target_mismatch", detail)

    def check_cpus(self, wanted: Iterable[tuple[str, str]]) -> None:
        """Takes CPUs with their features. Some instructions do not trap where they are missing."""
        for cpu, features in set(wanted):
            if lacking := self._lacking_for(cpu or self.baseline.cpu, features):
                raise problem(
                    "target_mismatch",
                    f"The code is for a CPU with {', '.join(lacking)}, which this worker's lacks. "
                    "Choose an older CPU, or turn these off in `features`.",
                )

    def _lacking_for(self, cpu: str, features: str) -> list[str]:
        """llvmlite cannot list what a CPU implies, but its inliner knows.

        It inlines a function only into one that has all its features.
        """
        named = {entry[1:] for entry in targets.split_features(features)}
        if cpu == self.baseline.cpu and named <= _X86_64:
            return []
        probes = [
            f'define void @"{name}"() "target-features"="+{name}" {{ fence seq_cst ret void }}'
            for name in self._lacking
        ]
        calls = " ".join(f'call void @"{name}"()' for name in self._lacking)
        attributes = f'"target-cpu"="{cpu}" "target-features"="{features}"'
        probes.append(f"define void @caller() {attributes} {{ {calls} ret void }}")
        module = llvm.parse_assembly("\n".join(probes))
        module.triple = self.triple
        builder = llvm.create_pass_builder(self.machine(), llvm.create_pipeline_tuning_options(1))
        builder.getModulePassManager().run(module, builder)
        kept = re.findall(r'call void @"?([^"(]+)', str(module.get_function("caller")))
        return [name for name in self._lacking if name not in kept]
