; Each function has its own GC strategy, so that one run meets one of them.
; RUN: verify-gep-propagation<gc=phi> | PHI
; RUN: verify-gep-propagation<gc=select> | SELECT
; RUN: verify-gep-propagation<gc=escaped> | ESCAPED
; RUN: verify-gep-propagation<gc=constant> | CONSTANT
; RUN: verify-gep-propagation<gc=shared> | SHARED
; RUN: verify-gep-propagation<gc=call> | CALL
; RUN: verify-gep-propagation<gc=distant> | DISTANT
; RUN: verify-gep-propagation<gc=arithmetic> | ARITHMETIC
; RUN: verify-gep-propagation<gc=frozen> | FROZEN
; RUN: verify-gep-propagation<gc=masked> | MASKED
; RUN: verify-gep-propagation<gc=aggregate> | AGGREGATE
; RUN: verify-gep-propagation<gc=deopt> | DEOPT
; RUN: verify-gep-propagation<gc=live> | LIVE
; RUN: verify-gep-propagation<gc=returned> | RETURNED
; RUN: verify-gep-propagation<gc=passed-through> | PASSED-THROUGH

target datalayout = "e-p271:32:32"

declare void @safepoint()
declare ptr addrspace(271) @identity(ptr addrspace(271) returned)
declare i32 @personality(...)

@table = addrspace(271) global [8 x i32] zeroinitializer

; PHI: error: pass_refused: verify-gep-propagation in function 'phi':
; PHI-SAME: `%p = phi {{.*}}` carries a derived value
define void @phi(ptr addrspace(271) %a, i1 %c) gc "phi" {
entry:
  br label %loop
loop:
  %p = phi ptr addrspace(271) [ %a, %entry ], [ %x, %loop ]
  %x = getelementptr i8, ptr addrspace(271) %p, i32 8
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

; SELECT: error: pass_refused: verify-gep-propagation in function 'select':
; SELECT-SAME: `%s = select {{.*}}` carries a derived value
define void @select(ptr addrspace(271) %a, i1 %c) gc "select" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %s = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) %x
  ret void
}

; ESCAPED: error: pass_refused: verify-gep-propagation in function 'escaped':
; ESCAPED-SAME: `%s = select {{.*}}` carries a derived value
define void @escaped(ptr addrspace(271) %a, i1 %c) gc "escaped" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %s = select i1 %c, i32 0, i32 %bits
  ret void
}

; CONSTANT: error: pass_refused: verify-gep-propagation in function 'constant':
; CONSTANT-SAME: `%s = select {{.*}}` carries a derived value
define void @constant(ptr addrspace(271) %a, i1 %c) gc "constant" {
  %s = select i1 %c, ptr addrspace(271) %a, ptr addrspace(271) getelementptr (i8, ptr addrspace(271) @table, i32 4)
  ret void
}

; SHARED: error: pass_refused: verify-gep-propagation in function 'shared':
; SHARED-SAME: `%x = getelementptr {{.*}}` is derived and has 2 uses
define void @shared(ptr addrspace(271) %a) gc "shared" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  store i8 0, ptr addrspace(271) %x
  store i8 0, ptr addrspace(271) %x
  ret void
}

; CALL: error: pass_refused: verify-gep-propagation in function 'call':
; CALL-SAME: `%x = getelementptr {{.*}}` is derived and `call void @safepoint()` stands between
define void @call(ptr addrspace(271) %a) gc "call" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  call void @safepoint()
  store i8 0, ptr addrspace(271) %x
  ret void
}

; DISTANT: error: pass_refused: verify-gep-propagation in function 'distant':
; DISTANT-SAME: `%x = getelementptr {{.*}}` is derived and is used in another block
define void @distant(ptr addrspace(271) %a) gc "distant" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  br label %next
next:
  store i8 0, ptr addrspace(271) %x
  ret void
}

; ARITHMETIC: error: pass_refused: verify-gep-propagation in function 'arithmetic':
; ARITHMETIC-SAME: `%sum = add i32 %bits, 8` is derived and `call
define void @arithmetic(ptr addrspace(271) %a, ptr %out) gc "arithmetic" {
  %bits = ptrtoint ptr addrspace(271) %a to i32
  %sum = add i32 %bits, 8
  call void @safepoint()
  store i32 %sum, ptr %out
  ret void
}

; FROZEN: error: pass_refused: verify-gep-propagation in function 'frozen':
; FROZEN-SAME: `%f = freeze {{.*}}` is derived and `call
define void @frozen(ptr addrspace(271) %a) gc "frozen" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %f = freeze ptr addrspace(271) %x
  call void @safepoint()
  store i8 0, ptr addrspace(271) %f
  ret void
}

; MASKED: error: pass_refused: verify-gep-propagation in function 'masked':
; MASKED-SAME: `%x = call {{.*}}ptrmask{{.*}}` is derived and `call
define void @masked(ptr addrspace(271) %a) gc "masked" {
  %x = call ptr addrspace(271) @llvm.ptrmask.p271.i32(ptr addrspace(271) %a, i32 -8)
  call void @safepoint()
  store i8 0, ptr addrspace(271) %x
  ret void
}

; AGGREGATE: error: pass_refused: verify-gep-propagation in function 'aggregate':
; AGGREGATE-SAME: `%pair = insertvalue {{.*}}` is derived and `call
define void @aggregate(ptr addrspace(271) %a, ptr %out) gc "aggregate" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %pair = insertvalue { ptr addrspace(271) } poison, ptr addrspace(271) %x, 0
  call void @safepoint()
  store { ptr addrspace(271) } %pair, ptr %out
  ret void
}

; DEOPT: error: pass_refused: verify-gep-propagation in function 'deopt':
; DEOPT-SAME: has a derived value in its deopt bundle
define void @deopt(ptr addrspace(271) %a) gc "deopt" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  call void @safepoint() [ "deopt"(ptr addrspace(271) %x) ]
  ret void
}

; LIVE: error: pass_refused: verify-gep-propagation in function 'live':
; LIVE-SAME: has a derived value in its gc-live bundle
define void @live(ptr addrspace(271) %a) gc "live" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  call void @safepoint() [ "gc-live"(ptr addrspace(271) %x) ]
  ret void
}

; RETURNED: error: pass_refused: verify-gep-propagation in function 'returned':
; RETURNED-SAME: hands back a derived value
define void @returned(ptr addrspace(271) %a) gc "returned" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %same = call ptr addrspace(271) @identity(ptr addrspace(271) %x)
  store i8 0, ptr addrspace(271) %same
  ret void
}

; PASSED-THROUGH: error: pass_refused: {{.*}} hands back a derived value
define <1 x ptr addrspace(271)> @passed_through(<1 x ptr addrspace(271)> %a, ptr %p, <1 x i1> %m) gc "passed-through" {
  %x = getelementptr i8, <1 x ptr addrspace(271)> %a, i32 8
  %v = call <1 x ptr addrspace(271)> @llvm.masked.expandload.v1p271(ptr %p, <1 x i1> %m, <1 x ptr addrspace(271)> %x)
  call void @safepoint()
  ret <1 x ptr addrspace(271)> %v
}
