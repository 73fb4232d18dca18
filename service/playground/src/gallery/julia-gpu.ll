; In Julia's dialect: a task, a heap-allocated Ref and a
; bounds error. julia-gpu leaves a kernel that needs no
; runtime. Choose Assembly for its PTX.

define void @julia_square_1(ptr %data, i64 %i, i64 %n) {
top:
  %stack = call ptr @julia.get_pgcstack()
  %task = getelementptr i8, ptr %stack, i64 -152
  %inside = icmp ult i64 %i, %n
  br i1 %inside, label %pass, label %fail

fail:
  call void @ijl_bounds_error_int(ptr addrspace(12) null, i64 %i)
  unreachable

pass:
  %slot = getelementptr float, ptr %data, i64 %i
  %x = load float, ptr %slot
  %ref = call ptr addrspace(10) @julia.gc_alloc_obj(
      ptr %task, i64 4, ptr addrspace(10) null)
  %field = addrspacecast ptr addrspace(10) %ref to ptr addrspace(11)
  store float %x, ptr addrspace(11) %field
  %boxed = load float, ptr addrspace(11) %field
  %square = fmul float %boxed, %boxed
  %result = fadd contract float %square, 1.0
  store float %result, ptr %slot
  ret void
}

declare ptr @julia.get_pgcstack()
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @ijl_bounds_error_int(ptr addrspace(12), i64) noreturn
