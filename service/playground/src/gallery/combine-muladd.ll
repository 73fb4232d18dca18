; Only the sum may be contracted, so LLVM keeps the product
; apart. combine-muladd marks it too, and the two become one
; fused instruction. Compare shows the assembly without it,
; and Run that the result differs, being rounded only once.

define double @axpy(double %a, double %x, double %y) {
  %product = fmul double %a, %x
  %sum = fadd contract double %product, %y
  ret double %sum
}

; This product is needed rounded as well, so it stays.
define double @kept(double %a, double %x, ptr %out) {
  %product = fmul double %a, %x
  store double %product, ptr %out
  %sum = fadd contract double %product, 1.0
  ret double %sum
}
