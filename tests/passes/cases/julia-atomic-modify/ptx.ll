; RUN: julia-atomic-modify
; The back end drops an atomicrmw's ordering. Its default GPU has no scopes.
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @ordered(
; CHECK: [[V:%.*]] = sub i32 0, %v
; CHECK-NEXT: @llvm.nvvm.membar.sys()
; CHECK-NEXT: atomicrmw add ptr %p, i32 [[V]] seq_cst
; CHECK-NEXT: @llvm.nvvm.membar.sys()
define i32 @ordered(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = sub i32 %old, %v
  %pair = cmpxchg ptr %p, i32 %old, i32 %new seq_cst monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @one_device(
; CHECK-NOT: membar
; CHECK: atomicrmw umax ptr %p, i32 %v syncscope("device") acquire
; CHECK-NEXT: @llvm.nvvm.membar.gl()
define i32 @one_device(ptr %p, i32 %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %new = call i32 @llvm.umax.i32(i32 %old, i32 %v)
  %pair = cmpxchg ptr %p, i32 %old, i32 %new syncscope("device") acquire monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}

; CHECK-LABEL: @double(
; CHECK: [[V:%.*]] = fsub double -0.000000e+00, %v
; CHECK-NEXT: atomicrmw fadd ptr %p, double [[V]]
define i64 @double(ptr %p, double %v) {
top:
  %first = load atomic i64, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i64 [ %first, %top ], [ %seen, %try ]
  %x = bitcast i64 %old to double
  %y = fsub double %x, %v
  %new = bitcast double %y to i64
  %pair = cmpxchg ptr %p, i64 %old, i64 %new monotonic monotonic
  %seen = extractvalue { i64, i1 } %pair, 0
  %swapped = extractvalue { i64, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i64 %new
}

; CHECK-LABEL: @single(
; CHECK: cmpxchg
define i32 @single(ptr %p, float %v) {
top:
  %first = load atomic i32, ptr %p monotonic, align 8
  br label %try
try:
  %old = phi i32 [ %first, %top ], [ %seen, %try ]
  %x = bitcast i32 %old to float
  %y = fadd float %x, %v
  %new = bitcast float %y to i32
  %pair = cmpxchg ptr %p, i32 %old, i32 %new monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}
; CHECK: remark: missed {{.*}} @single: {{.*}} flushes subnormal numbers
