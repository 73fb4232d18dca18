; RUN: swift-licm | CHECK,LOW
; RUN: swift-licm<high-level> | CHECK,HIGH

declare ptr @swift_retain(ptr) nounwind willreturn
declare ptr @swift_bridgeObjectRetain(ptr)
declare void @swift_release(ptr) nounwind willreturn
declare void @__swift_fixLifetime(ptr)
declare i64 @reads(ptr) memory(argmem: read) nounwind willreturn
declare i64 @count(ptr) "irforge.semantics"="array.get_count"
declare i64 @capacity(ptr) "irforge.semantics"="array.get_capacity"
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.experimental.noalias.scope.decl(metadata)

; CHECK-LABEL: @aliasing_store(
; CHECK:       loop:
; CHECK:         %v = load
define void @aliasing_store(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = load i64, ptr %p
  store i64 0, ptr %q
  br label %loop
}

; CHECK-LABEL: @call_reads_a_store(
; CHECK:       loop:
; CHECK:         %v = call
define void @call_reads_a_store(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = call i64 @reads(ptr %p)
  store i64 0, ptr %q
  br label %loop
}

; CHECK-LABEL: @fence(
; CHECK:       loop:
; CHECK:         %v = load
define void @fence(ptr %p) {
entry:
  br label %loop
loop:
  %v = load i64, ptr %p
  fence acquire
  br label %loop
}

; CHECK-LABEL: @acquire(
; CHECK:       loop:
; CHECK:         %v = load
define void @acquire(ptr %p, ptr noalias %flag) {
entry:
  br label %loop
loop:
  %v = load i64, ptr %p
  %seen = load atomic i8, ptr %flag acquire, align 1
  br label %loop
}

; CHECK-LABEL: @release(
; CHECK:       loop:
; CHECK:         %v = load
define void @release(ptr %p, ptr %other) {
entry:
  br label %loop
loop:
  %v = load i64, ptr %p
  call void @swift_release(ptr %other)
  br label %loop
}

; CHECK-LABEL: @lifetime(
; CHECK:       loop:
; CHECK:         %v = load
define void @lifetime() {
entry:
  %p = alloca i64
  br label %loop
loop:
  call void @llvm.lifetime.start.p0(i64 8, ptr %p)
  %v = load i64, ptr %p
  br label %loop
}

; A retain writes the reference count, and no field.
; CHECK-LABEL: @retain(
; CHECK:         %f = load
; CHECK:       loop:
; CHECK:         %c = load
define void @retain(ptr %object) {
entry:
  br label %loop
loop:
  %count = getelementptr i8, ptr %object, i64 8
  %field = getelementptr i8, ptr %object, i64 16
  %same = call ptr @swift_retain(ptr %object)
  %c = load i64, ptr %count
  %f = load i64, ptr %field
  br label %loop
}

; Another object may be the retained one, and a count may be read by its second word or by an index.
; CHECK-LABEL: @retain_of_another(
; HIGH:          %first = load
; HIGH:          %f = load
; CHECK:       loop:
; LOW:           %first = load
; LOW:           %f = load
; CHECK:         %c = load
; CHECK:         %wide = load
; CHECK:         %any = load
define void @retain_of_another(ptr %object, ptr %other, i64 %k) {
entry:
  br label %loop
loop:
  %count = getelementptr i8, ptr %object, i64 8
  %field = getelementptr i8, ptr %object, i64 16
  %anywhere = getelementptr i8, ptr %other, i64 %k
  %first = load i64, ptr %object
  %f = load i64, ptr %field
  %c = load i64, ptr %count
  %wide = load i128, ptr %object
  %any = load i64, ptr %anywhere
  %same = call ptr @swift_retain(ptr %other)
  br label %loop
}

; A scalable vector may reach from the first word into the count.
; CHECK-LABEL: @retain_and_scalable(
; CHECK:       loop:
; CHECK:         %lanes = load
define void @retain_and_scalable(ptr %object) {
entry:
  br label %loop
loop:
  %lanes = load <vscale x 1 x i64>, ptr %object
  %same = call ptr @swift_retain(ptr %object)
  br label %loop
}

; The retained object is another in each iteration, and the retain may not return.
; CHECK-LABEL: @retain_of_each(
; HIGH:          %f = load
; CHECK:       loop:
; LOW:           %f = load
define void @retain_of_each(ptr %object, ptr %list) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %list, %entry ], [ %next, %loop ]
  %field = getelementptr i8, ptr %object, i64 24
  %f = load i64, ptr %field
  %each = load ptr, ptr %at
  %native = call ptr @swift_retain(ptr %each)
  %bridged = call ptr @swift_bridgeObjectRetain(ptr %each)
  %next = getelementptr ptr, ptr %at, i64 1
  br label %loop
}

; CHECK-LABEL: @fix_lifetime_writes_nothing(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %v = load
define void @fix_lifetime_writes_nothing(ptr %p) {
entry:
  br label %loop
loop:
  call void @__swift_fixLifetime(ptr %p)
  %v = load i64, ptr %p
  br label %loop
}

; CHECK-LABEL: @leaves_its_scope(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    %v = load i64, ptr %p, align {{[0-9]+$}}
define void @leaves_its_scope(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %v = load i64, ptr %p, !alias.scope !0
  store i64 0, ptr %q, !noalias !0
  br label %loop
}

; CHECK-LABEL: @array_queries(
; CHECK-NEXT:  entry:
; LOW-NEXT:      br label %loop
; HIGH-NEXT:     call i64 @count
; HIGH-NEXT:     call i64 @capacity
define void @array_queries(ptr %array, ptr noalias %out) {
entry:
  br label %loop
loop:
  %n = call i64 @count(ptr %array)
  %room = call i64 @capacity(ptr %array)
  store i64 %n, ptr %out
  br label %loop
}

; CHECK-LABEL: @buffer_changes_in_place(
; CHECK:       loop:
; CHECK:         %v = call
define void @buffer_changes_in_place(ptr %array, ptr %out) {
entry:
  br label %loop
loop:
  %v = call i64 @count(ptr %array)
  store i64 0, ptr %out
  br label %loop
}

; CHECK-LABEL: @promised_immutable(
; CHECK-NEXT:  entry:
; LOW-NEXT:      br label %loop
; HIGH-NEXT:     call i64 @count
define void @promised_immutable(ptr %array, ptr %out) {
entry:
  br label %loop
loop:
  %n = call i64 @count(ptr %array) "irforge.immutable"
  store i64 0, ptr %out
  br label %loop
}

; CHECK: missed swift-licm/Clobbered @release: not hoisted: 'swift_release' in the loop may write

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
