; Premultiplies a pixel by its alpha, one channel at a time
; and out of order. Four loads become one, as do four stores.

define void @premultiply(ptr noalias align 16 %out,
                         ptr align 16 %in) {
  %in.g = getelementptr float, ptr %in, i64 1
  %in.b = getelementptr float, ptr %in, i64 2
  %in.a = getelementptr float, ptr %in, i64 3
  %a = load float, ptr %in.a
  %r = load float, ptr %in
  %g = load float, ptr %in.g
  %b = load float, ptr %in.b
  %ra = fmul float %r, %a
  %ga = fmul float %g, %a
  %ba = fmul float %b, %a
  %out.g = getelementptr float, ptr %out, i64 1
  %out.b = getelementptr float, ptr %out, i64 2
  %out.a = getelementptr float, ptr %out, i64 3
  store float %ra, ptr %out
  store float %ba, ptr %out.b
  store float %ga, ptr %out.g
  store float %a, ptr %out.a
  ret void
}
