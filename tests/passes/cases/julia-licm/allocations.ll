; RUN: julia-licm

@type = external addrspace(10) global i8
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare i1 @step()

; CHECK-LABEL: @last_one_escapes(
; CHECK:         %new = call {{.*}} @julia.gc_alloc_obj
; CHECK:       loop:
; CHECK-NEXT:    @llvm.memset.p10.i64(ptr addrspace(10) %new, i8 0, i64 8
; CHECK:         load i1, ptr addrspace(10) %new, align 1{{$}}
; CHECK:         load i1, ptr addrspace(10) %last, align 1{{$}}
define ptr addrspace(10) @last_one_escapes() {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %next = call i1 @step()
  store i1 %next, ptr addrspace(10) %new
  %again = load i1, ptr addrspace(10) %new, !invariant.load !{}
  br i1 %again, label %loop, label %done
done:
  %last = phi ptr addrspace(10) [ %new, %loop ]
  %v = load i1, ptr addrspace(10) %last, !invariant.load !{}
  ret ptr addrspace(10) %last
}

; CHECK: @escapes: allocation not hoisted: it escapes in the loop
define void @escapes(ptr %out) {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  store ptr addrspace(10) %new, ptr %out
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @exposed: allocation not hoisted: its address is taken in the loop
define void @exposed() {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @holds: allocation not hoisted: it receives a reference in the loop
define void @holds({ i64, ptr addrspace(10) } %pair) {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 16, ptr addrspace(10) @type)
  store { i64, ptr addrspace(10) } %pair, ptr addrspace(10) %new
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @rare: allocation not hoisted: some iterations do not allocate
define void @rare(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %make, label %latch
make:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  br label %latch
latch:
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}
