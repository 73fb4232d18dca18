// Rewriting the types of a whole module.
#include "bridge.h"

namespace bridge {

void bindMapping(nb::module_ &) {}

} // namespace bridge
