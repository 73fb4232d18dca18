; RUN: julia-licm

declare void @julia.write_barrier(ptr addrspace(10), ...)
declare i1 @step()

; CHECK-LABEL: @no_collection(
; CHECK:         @julia.write_barrier
; CHECK:       loop:
; CHECK-NOT:     @julia.write_barrier
define void @no_collection(ptr addrspace(10) %parent, ptr addrspace(10) %child) {
entry:
  br label %loop
loop:
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %parent, ptr addrspace(10) %child)
  %again = load volatile i1, ptr addrspace(10) %parent
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A collection in @step would forget the parent, and miss the next iteration's store.
; CHECK-LABEL: @collection(
; CHECK:       loop:
; CHECK:         @julia.write_barrier
; CHECK:       @collection: barrier not hoisted: a call in the loop may collect garbage
define void @collection(ptr addrspace(10) %parent, ptr addrspace(10) %child) {
entry:
  br label %loop
loop:
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %parent, ptr addrspace(10) %child)
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @guarded: barrier not hoisted: it may not run, and an operand may be null
define void @guarded(ptr addrspace(10) %parent, ptr addrspace(10) %child, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %write, label %latch
write:
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %parent, ptr addrspace(10) %child)
  br label %latch
latch:
  %again = load volatile i1, ptr addrspace(10) %parent
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @guarded_objects: barrier hoisted
define void @guarded_objects(ptr addrspace(10) nonnull %parent, ptr addrspace(10) nonnull %child, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %write, label %latch
write:
  store ptr addrspace(10) %child, ptr addrspace(10) %parent
  call void (ptr addrspace(10), ...) @julia.write_barrier(ptr addrspace(10) %parent, ptr addrspace(10) %child)
  br label %latch
latch:
  %again = load volatile i1, ptr addrspace(10) %parent
  br i1 %again, label %loop, label %done
done:
  ret void
}
