; RUN: julia-nvvm-reflect
; RUN: julia-nvvm-reflect<fast-math> | FAST

target triple = "nvptx64-nvidia-cuda"

@arch = private addrspace(4) constant [12 x i8] c"__CUDA_ARCH\00"
@ftz = private constant [11 x i8] c"__CUDA_FTZ\00"
@fmad = private constant [12 x i8] c"__CUDA_FMAD\00"
@div = private constant [16 x i8] c"__CUDA_PREC_DIV\00"
@sqrt = private constant [17 x i8] c"__CUDA_PREC_SQRT\00"
@other = private constant [6 x i8] c"OTHER\00"

declare i32 @__nvvm_reflect(ptr)
declare void @use(...)

; CHECK-LABEL: @f(
; CHECK:         @use(i32 860, i32 0, i32 0, i32 1, i32 1, i32 %other)
; FAST:          @use(i32 860, i32 1, i32 1, i32 0, i32 0, i32 %other)
; CHECK:       remark: missed julia-nvvm-reflect/Unknown @f: OTHER
define void @f() "target-cpu"="sm_86" {
  %arch = call i32 @__nvvm_reflect(ptr addrspacecast (ptr addrspace(4) @arch to ptr))
  %ftz = call i32 @__nvvm_reflect(ptr @ftz)
  %fmad = call i32 @__nvvm_reflect(ptr @fmad)
  %div = call i32 @__nvvm_reflect(ptr @div)
  %sqrt = call i32 @__nvvm_reflect(ptr @sqrt)
  %other = call i32 @__nvvm_reflect(ptr @other)
  call void (...) @use(i32 %arch, i32 %ftz, i32 %fmad, i32 %div, i32 %sqrt, i32 %other)
  ret void
}
