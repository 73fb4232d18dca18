; RUN: julia-select-elements

; CHECK-LABEL: @counted_from_one(
; CHECK: %slot, i64 8
; CHECK: icmp eq i64 [[OFFSET:%.*]], 16
; CHECK: %slot, i64 16
; CHECK: icmp eq i64 [[OFFSET]], 24
; CHECK-NEXT: %value = select
define i64 @counted_from_one([3 x i64] %tuple, i64 %i) {
  %slot = alloca [3 x i64], align 8
  store [3 x i64] %tuple, ptr %slot
  %end = getelementptr i64, ptr %slot, i64 %i
  %at = getelementptr i64, ptr %end, i64 -1
  %value = load i64, ptr %at
  ret i64 %value
}

; CHECK-LABEL: @too_many(
; CHECK-NOT: select
; CHECK: %value = load
define i64 @too_many([5 x i64] %tuple, i64 %i) {
  %slot = alloca [5 x i64], align 8
  store [5 x i64] %tuple, ptr %slot
  %end = getelementptr i64, ptr %slot, i64 %i
  %at = getelementptr i64, ptr %end, i64 -1
  %value = load i64, ptr %at
  ret i64 %value
}

; CHECK-LABEL: @floats_on_a_cpu(
; CHECK-NOT: select
; CHECK: %value = load
define double @floats_on_a_cpu([3 x double] %tuple, i64 %i) {
  %slot = alloca [3 x double], align 8
  store [3 x double] %tuple, ptr %slot
  %end = getelementptr double, ptr %slot, i64 %i
  %at = getelementptr double, ptr %end, i64 -1
  %value = load double, ptr %at
  ret double %value
}

; CHECK-LABEL: @escapes(
; CHECK-NOT: select
; CHECK: %value = load
define i64 @escapes([3 x i64] %tuple, i64 %i) {
  %slot = alloca [3 x i64], align 8
  store [3 x i64] %tuple, ptr %slot
  %end = getelementptr i64, ptr %slot, i64 %i
  %at = getelementptr i64, ptr %end, i64 -1
  call void @keep(ptr %slot)
  %value = load i64, ptr %at
  ret i64 %value
}

; CHECK-LABEL: @written_by_index(
; CHECK-NOT: select
; CHECK: %value = load
define i64 @written_by_index([3 x i64] %tuple, i64 %i) {
  %slot = alloca [3 x i64], align 8
  store [3 x i64] %tuple, ptr %slot
  %end = getelementptr i64, ptr %slot, i64 %i
  %at = getelementptr i64, ptr %end, i64 -1
  store i64 0, ptr %end
  %value = load i64, ptr %at
  ret i64 %value
}

declare void @keep(ptr)

; CHECK-LABEL: @index_from_the_slot(
; CHECK: %j = select
; CHECK: icmp eq i64 %j, 1
; CHECK: %value = select
define i64 @index_from_the_slot([9 x i8] %tuple, i64 %i) {
  %slot = alloca [9 x i8], align 8
  store [9 x i8] %tuple, ptr %slot
  %first = getelementptr i8, ptr %slot, i64 %i
  %j = load i64, ptr %first
  %second = getelementptr i8, ptr %slot, i64 %j
  %value = load i64, ptr %second
  ret i64 %value
  uselistorder ptr %slot, { 2, 1, 0 }
}

; CHECK-LABEL: @scalable_step(
; CHECK-NOT: select
; CHECK: %value = load
define i64 @scalable_step([3 x i64] %tuple, i64 %i) {
  %slot = alloca [3 x i64], align 8
  store [3 x i64] %tuple, ptr %slot
  %start = getelementptr <vscale x 1 x i64>, ptr %slot, i64 1
  %at = getelementptr i64, ptr %start, i64 %i
  %value = load i64, ptr %at
  ret i64 %value
}

; CHECK-LABEL: @wide_index(
; CHECK: %value = select
define i64 @wide_index([3 x i64] %tuple, i128 %i) {
  %slot = alloca [3 x i64], align 8
  store [3 x i64] %tuple, ptr %slot
  %at = getelementptr i64, ptr %slot, i128 %i
  %value = load i64, ptr %at
  ret i64 %value
}
