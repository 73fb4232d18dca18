; RUN: julia-atomic-modify
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @scoped(
; CHECK-NOT: load
; CHECK: %old = atomicrmw add ptr %p, i32 %v syncscope("agent") acq_rel
; CHECK-NEXT: %new = add i32 %v, %old
; CHECK-NEXT: br label %done
define i32 @scoped(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = add i32 %v, %old
  %pair = cmpxchg ptr %p, i32 %old, i32 %new syncscope("agent") release acquire
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @first_load_orders(
; CHECK: load atomic
; CHECK: atomicrmw umin
define i32 @first_load_orders(ptr addrspace(3) %p, i32 %v) {
top:
  %first = load atomic i32, ptr addrspace(3) %p acquire, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = call i32 @llvm.umin.i32(i32 %old, i32 %v)
  %pair = cmpxchg ptr addrspace(3) %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; The memory may be the host's, and PCIe carries only sums and swaps.
; CHECK-LABEL: @remote_xor(
; CHECK: cmpxchg
define i32 @remote_xor(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = xor i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @remote_difference(
; CHECK: [[V:%.*]] = sub i32 0, %v
; CHECK-NEXT: atomicrmw add ptr %p, i32 [[V]]
define i32 @remote_difference(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = sub i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @subtracted_from(
; CHECK: cmpxchg
define i32 @subtracted_from(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = sub i32 %v, %old
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @doubled(
; CHECK: cmpxchg
define i32 @doubled(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = add i32 %old, %old
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @reads_its_operand(
; CHECK: cmpxchg
define i32 @reads_its_operand(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %w = load i32, ptr %p
  %new = add i32 %old, %w
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @counts_tries(
; CHECK: cmpxchg
define i32 @counts_tries(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %tries = phi i32 [ 0, %top ], [ %more, %try ]
  %more = add i32 %tries, 1
  %new = add i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @has_an_effect(
; CHECK: cmpxchg
define i32 @has_an_effect(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  call void @note()
  %new = add i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @never_learns(
; CHECK: cmpxchg
define i32 @never_learns(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %new, %try ]
  %new = add i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @repeats_on_success(
; CHECK: cmpxchg
define i32 @repeats_on_success(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = add i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %try, label %done
done:
  ret i32 %new
}

; CHECK-LABEL: @volatile(
; CHECK: cmpxchg
define i32 @volatile(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = add i32 %old, %v
  %pair = cmpxchg volatile ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @lanes(
; CHECK: cmpxchg
define i32 @lanes(ptr %p, <2 x i16> %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %x = bitcast i32 %old to <2 x i16>
  %y = add <2 x i16> %x, %v
  %new = bitcast <2 x i16> %y to i32
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @float(
; CHECK: cmpxchg
define i64 @float(ptr %p, double %v) {
top:
  %first = load atomic i64, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i64 [ %first, %top ], [ %seen, %try ]
  %x = bitcast i64 %old to double
  %y = fadd double %x, %v
  %new = bitcast double %y to i64
  %pair = cmpxchg ptr %p, i64 %old, i64 %new monotonic monotonic
  %seen = extractvalue { i64, i1 } %pair, 0
  %swapped = extractvalue { i64, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i64 %new
}

declare void @note()
