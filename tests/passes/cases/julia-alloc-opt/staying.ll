; RUN: julia-alloc-opt | CHECK,LIMITED
; RUN: julia-alloc-opt<max-size=100000> | CHECK,RAISED

@type = external addrspace(10) global i8
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
declare i1 @step()
declare void @use(ptr)

; CHECK-LABEL: @escapes(
; CHECK:         store ptr addrspace(10) @type, ptr %out
; CHECK:       @escapes: left on the heap: it escapes through 'store'
; CHECK-NEXT:  @escapes: left on the heap: it escapes through 'select'
; CHECK-NEXT:  @escapes: left on the heap: it escapes through 'call'
; CHECK-NEXT:  @escapes: left on the heap: it escapes through 'ret'
define ptr addrspace(10) @escapes(ptr %out, ptr %f, i1 %c) {
  %stored = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  store ptr addrspace(10) %stored, ptr %out
  %selected = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %either = select i1 %c, ptr addrspace(10) %selected, ptr addrspace(10) null
  %passed = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  call void %f(ptr addrspace(10) %passed)
  %returned = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %type = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %returned)
  store ptr addrspace(10) %type, ptr %out
  ret ptr addrspace(10) %returned
}

; CHECK: @variable: left on the heap: its size is not constant
define i8 @variable(i64 %n) {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 %n, ptr addrspace(10) @type)
  %v = load i8, ptr addrspace(10) %new
  ret i8 %v
}

; LIMITED: @large: left on the heap: its 100000 bytes exceed max-size
; RAISED:  @large: 100000 bytes moved to the stack
define i8 @large() {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 100000, ptr addrspace(10) @type)
  %v = load i8, ptr addrspace(10) %new
  ret i8 %v
}

; CHECK: @address_returned: left on the heap: its address outlives the function
define i64 @address_returned() {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  %number = ptrtoint ptr %raw to i64
  ret i64 %number
}

; CHECK: @address_stored: left on the heap: its address is stored
define void @address_stored(ptr %out) {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  store ptr %raw, ptr %out
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @address_carried: left on the heap: its address may outlive the iteration
define void @address_carried() {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %raw, %loop ]
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  call void @use(ptr %previous) [ "jl_roots"(ptr addrspace(10) %new) ]
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @object_carried: left on the heap: it escapes through 'phi'
define void @object_carried() {
entry:
  br label %loop
loop:
  %previous = phi ptr addrspace(10) [ null, %entry ], [ %new, %loop ]
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: @irreducible: left on the heap: its address may outlive the iteration
define void @irreducible(i1 %c) {
entry:
  br i1 %c, label %one, label %other
one:
  %previous = phi ptr [ null, %entry ], [ %raw, %other ]
  br label %other
other:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  br label %one
}

; CHECK: @address_lent: 8 bytes moved to the stack
define void @address_lent() {
entry:
  br label %loop
loop:
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) @type)
  %derived = addrspacecast ptr addrspace(10) %new to ptr addrspace(11)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(11) %derived)
  call void @use(ptr %raw) [ "jl_roots"(ptr addrspace(10) %new) ]
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  ret void
}
