; RUN: julia-licm

declare token @llvm.julia.gc_preserve_begin(...)
declare void @llvm.julia.gc_preserve_end(token)
declare i1 @step()
declare void @use(ptr)

; The exit taken inside a region still needs its object.
; CHECK-LABEL: @three_exits(
; CHECK:         %first = {{.*}}preserve_begin(ptr addrspace(10) %a, ptr addrspace(10) %b)
; CHECK-NOT:     preserve
; CHECK:       early:
; CHECK-NEXT:    preserve_end(token %first)
; CHECK:       inside:
; CHECK-NEXT:    call void @use
; CHECK:       done:
; CHECK-NEXT:    preserve_end(token %first)
define void @three_exits(ptr addrspace(10) %a, ptr addrspace(10) %b, ptr %raw, i1 %c, i1 %d, i1 %e) {
entry:
  br label %loop
loop:
  %first = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %a)
  call void @llvm.julia.gc_preserve_end(token %first)
  br i1 %c, label %early, label %body
body:
  %second = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %b, ptr addrspace(10) %a)
  br i1 %d, label %inside, label %latch
latch:
  call void @llvm.julia.gc_preserve_end(token %second)
  br i1 %e, label %loop, label %done
early:
  ret void
inside:
  call void @use(ptr %raw)
  unreachable
done:
  ret void
}

; CHECK-LABEL: @stay(
; CHECK:       loop:
; CHECK:         %varying = call token
; CHECK:         %longer = call token
; CHECK:       @stay: preserve not hoisted: it ends outside the loop
define void @stay(ptr addrspace(10) %a, ptr %p) {
entry:
  br label %loop
loop:
  %b = load ptr addrspace(10), ptr %p
  %varying = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %b)
  call void @llvm.julia.gc_preserve_end(token %varying)
  %longer = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %a)
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  call void @llvm.julia.gc_preserve_end(token %longer)
  ret void
}
