; RUN: julia-byte-accesses
target triple = "nvptx64-nvidia-cuda"
; CHECK: load float, ptr %p, align 1
; CHECK: remark: missed {{.*}} loads 4 bytes one at a time{{.*}}pointerref
; CHECK-NEXT: remark: missed {{.*}} stores 4 bytes one at a time{{.*}}pointerset
; CHECK-NEXT: remark: missed {{.*}} copies 24 bytes one at a time{{.*}} use Core.Intrinsics.pointerref
; CHECK-NOT: remark
define void @accesses(ptr %p, ptr %q) {
  %x = load float, ptr %p, align 1
  store float %x, ptr %q, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %q, ptr align 1 %p, i64 24, i1 false)
  %byte = load i8, ptr %p, align 1
  %aligned = load float, ptr %p, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %q, ptr align 8 %p, i64 24, i1 false)
  ret void
}
