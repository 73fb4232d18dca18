; value * factor + offset, for no target in particular. Its arguments test the float ABI.
define double @scale(double %value, i32 signext %factor, float %offset) {
  %wide_factor = sitofp i32 %factor to double
  %wide_offset = fpext float %offset to double
  %product = fmul double %value, %wide_factor
  %result = fadd double %product, %wide_offset
  ret double %result
}
