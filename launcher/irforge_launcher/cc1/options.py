"""The `-cc1` options that are known well enough to take a compile apart, or to move it.

The first three lists have those whose whole effect is in the module, the diagnostics or the
dependency file: clang's `BackendUtil.cpp` does not read them. A compile with an option that is in
no list still runs on the farm, as it is.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FLAGS = _words(
    """
    -disable-free -clear-ast-before-backend -disable-llvm-verifier -discard-value-names
    -sys-header-deps -MP -nostdsysteminc -nostdinc++ -nobuiltininc -undef -pthread
    -fno-pch-timestamp -fpch-instantiate-templates -fno-validate-pch
    -w -pedantic -pedantic-errors -fcolor-diagnostics -fansi-escape-codes -fno-caret-diagnostics
    -fno-show-column -fno-spell-checking -fno-diagnostics-fixit-info -fno-diagnostics-show-option
    -fno-diagnostics-show-line-numbers -fno-show-source-location -fdiagnostics-absolute-paths
    -fdiagnostics-show-template-tree -fdiagnostics-show-note-include-stack -fno-elide-type
    -fdiagnostics-parseable-fixits -fdiagnostics-print-source-range-info

    -pic-is-pie -fhalf-no-semantic-interposition -fsemantic-interposition -fno-plt -fcommon
    -fdirect-access-external-data -fno-direct-access-external-data -static-define
    -fvisibility-inlines-hidden -fvisibility-inlines-hidden-static-local-var
    -mconstructor-aliases -fno-use-cxa-atexit -fregister-global-dtors-with-atexit -fno-ident -Qn

    -fmath-errno -fno-rounding-math -frounding-math -ffp-contract=on -ffp-contract=off
    -ffp-exception-behavior=ignore -ffp-exception-behavior=strict

    -ffreestanding -fno-builtin -fwrapv -fwrapv-pointer -ftrapv -relaxed-aliasing -no-pointer-tbaa
    -no-struct-path-tbaa -fno-delete-null-pointer-checks -fstrict-enums -fno-strict-return
    -fno-signed-char -fshort-enums -fmerge-all-constants -ffinite-loops -fno-finite-loops
    -fno-inline -fno-inline-functions -finline-functions -finline-hint-functions -fgnu89-inline
    -fno-jump-tables -fno-optimize-sibling-calls -disable-red-zone -no-implicit-float
    -mstackrealign -fstack-clash-protection -mbranch-target-enforce -mguarded-control-stack

    -fexceptions -fcxx-exceptions -fno-rtti -fno-threadsafe-statics -fdeprecated-macro
    -fsized-deallocation -fno-sized-deallocation -faligned-allocation -fno-aligned-allocation
    -fno-implicit-modules -fskip-odr-check-in-gmf -fmodules-reduced-bmi -fno-elide-constructors
    -fchar8_t -fno-char8_t -fno-operator-names -fno-access-control -fgnu-keywords -fno-gnu-keywords
    -fms-extensions -fdeclspec -fblocks -ftrigraphs -fno-trigraphs -fdollars-in-identifiers
    -fdwarf2-cfi-asm -fopenmp -fopenmp-simd -fexperimental-library -fcoroutines
    -fencode-extended-block-signature -fcompatibility-qualified-id-block-type-checking
    -fbuiltin-headers-in-system-modules -fdefine-target-os-macros -faligned-alloc-unavailable

    -gkey-instructions -gno-column-info -debug-info-macro -ggnu-pubnames -gpubnames
    -debug-info-kind=constructor -debug-info-kind=limited -debug-info-kind=standalone
    -debug-info-kind=unused-types -gtemplate-alias -gsimple-template-names=simple
    """
)

TAKE_A_VALUE = _words(
    """
    -main-file-name -resource-dir -D -U -I -F -include -include-pch -imacros -isystem -iquote
    -idirafter -isysroot -iprefix -iwithprefix -iwithprefixbefore -iframework -c-isystem
    -cxx-isystem -objc-isystem -objcxx-isystem -internal-isystem -internal-externc-isystem
    -internal-iframework -ferror-limit -pic-level -tune-cpu -stack-protector
    -source-date-epoch -stack-protector-buffer-size -target-linker-version -function-alignment
    """
)

PREFIXES = (
    *("-W", "-D", "-U", "-I", "-F", "-std=", "-isystem", "-iquote", "-idirafter", "-fno-builtin-"),
    *("-fmessage-length=", "-ftemplate-", "-fconstexpr-", "-fbracket-depth", "-ftabstop="),
    *("-fmacro-backtrace-limit=", "-fgnuc-version=", "-fmax-type-align=", "-fpack-struct="),
    *("-fdebug-compilation-dir=", "-fcoverage-compilation-dir=", "-fdebug-prefix-map="),
    *("-fmacro-prefix-map=", "-fcoverage-prefix-map=", "-ffile-reproducible", "-dwarf-version="),
    *("-mframe-pointer=", "-funwind-tables=", "-fvisibility=", "-ftype-visibility="),
    *("-ftls-model=", "-fcf-protection=", "-ftrivial-auto-var-init=", "-fzero-call-used-regs="),
    *("-fstrict-flex-arrays=", "-msign-return-address", "-mprefer-vector-width="),
    *("-fwarn-stack-size=", "-target-sdk-version=", "-finput-charset=", "-fexec-charset="),
    *("-fopenmp-version=", "-fextend-variable-liveness="),
)

# Those of the back end that do nothing with a file's path.
BACK_END_FLAGS = _words(
    """
    -emit-obj -O0 -O1 -O2 -O3 -Os -Oz -Og -Ofast -vectorize-loops -vectorize-slp -funroll-loops
    -fno-unroll-loops -faddrsig -ffunction-sections -fdata-sections -enable-tlsdesc -mnoexecstack
    -mrelax-all -fno-use-init-array -femulated-tls -msoft-float -ffast-math -ffinite-math-only
    -menable-no-infs -menable-no-nans -fapprox-func -funsafe-math-optimizations -fno-signed-zeros
    -mreassociate -freciprocal-math -ffp-contract=fast -fno-zero-initialized-in-bss
    -debug-info-kind=line-tables-only
    """
)
BACK_END_VALUED = _words(
    "-triple -target-cpu -target-feature -target-abi -mrelocation-model -mfloat-abi -x"
)
BACK_END_PREFIXES = ("-debugger-tuning=", "-mcmodel=", "-fdenormal-fp-math", "-complex-range=")

TAKE_A_PATH = _words(
    """
    -I -F -include -imacros -isystem -iquote -idirafter -isysroot -c-isystem -cxx-isystem -MT
    -internal-isystem -internal-externc-isystem -resource-dir -fdebug-compilation-dir=
    -fcoverage-compilation-dir= -fdebug-prefix-map= -fmacro-prefix-map= -fcoverage-prefix-map=
    -iframework -internal-iframework -objc-isystem -objcxx-isystem
    """
)
