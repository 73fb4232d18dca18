// Changing a function's parameters, and rebuilding calls.
#include "bridge.h"

namespace bridge {

void bindSignatures(nb::module_ &) {}

} // namespace bridge
