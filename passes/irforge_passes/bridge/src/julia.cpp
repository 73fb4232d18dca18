// What a bridge to Julia's LLVM adds. The build defines BRIDGE_JULIA as that Julia's version.
#include "bridge.h"

#ifdef BRIDGE_JULIA
#include <cxxabi.h>
#include <llvm/Passes/PassPlugin.h>

// Julia's LLVM has no RTTI. These describe the classes that the bridge binds or derives from.
#define DESCRIBE(mangled) extern const abi::__class_type_info typeOf##mangled asm("_ZTI" #mangled); \
  const abi::__class_type_info typeOf##mangled(#mangled);
DESCRIBE(N4llvm10CallbackVHE)
DESCRIBE(N4llvm12FunctionPassE)
DESCRIBE(N4llvm13InlineAdvisorE)
DESCRIBE(N4llvm13TargetMachineE)
DESCRIBE(N4llvm17DiagnosticHandlerE)
DESCRIBE(N4llvm17ValueMaterializerE)
DESCRIBE(N4llvm20ValueMapTypeRemapperE)
DESCRIBE(N4llvm6legacy11PassManagerE)

void bridge::teachJuliaPasses(PassBuilder &builder) { llvmGetPassPluginInfo().RegisterPassBuilderCallbacks(builder); }
#else
#define BRIDGE_JULIA ""
void bridge::teachJuliaPasses(PassBuilder &) {}
#endif

void bridge::bindJulia(nb::module_ &m) { m.attr("JULIA_VERSION") = BRIDGE_JULIA; }
