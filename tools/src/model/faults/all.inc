// Every kind of fault. The includer defines FAULT and TOPIC.
// The names are in reports and manifests, so a released one never changes.
#include "model/faults/functions.inc"
#include "model/faults/screen.inc"
#include "model/faults/crashes.inc"
#include "model/faults/main.inc"
#include "model/faults/causes.inc"
#include "model/faults/rules.inc"
#include "model/faults/syntax.inc"
#include "model/faults/names.inc"
#include "model/faults/types.inc"
#include "model/faults/remarks.inc"
