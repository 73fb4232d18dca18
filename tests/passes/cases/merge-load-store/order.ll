; Chains that Beignet's scan misses.
; RUN: merge-load-store<cut=longest>

; CHECK-LABEL: @interleaved(
; CHECK-NEXT:    [[P:%.*]] = load <2 x i32>, ptr %p, align 4
; CHECK-NEXT:    %a = extractelement <2 x i32> [[P]], i32 0
; CHECK-NEXT:    %c = extractelement <2 x i32> [[P]], i32 1
; CHECK-NEXT:    [[Q:%.*]] = load <2 x i32>, ptr %q, align 4
; CHECK-NEXT:    %b = extractelement <2 x i32> [[Q]], i32 0
; CHECK-NEXT:    %d = extractelement <2 x i32> [[Q]], i32 1
; CHECK-NEXT:    call
define void @interleaved(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %q1 = getelementptr i32, ptr %q, i64 1
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %c = load i32, ptr %p1
  %d = load i32, ptr %q1
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

; CHECK-LABEL: @lowest_address_is_computed_later(
; CHECK-NEXT:    %high = getelementptr i32, ptr %p, i64 2
; CHECK-NEXT:    [[LOW:%.*]] = getelementptr i8, ptr %high, i64 -4
; CHECK-NEXT:    [[V:%.*]] = load <2 x i32>, ptr [[LOW]], align 4
; CHECK-NEXT:    %b = extractelement <2 x i32> [[V]], i32 0
; CHECK-NEXT:    %a = extractelement <2 x i32> [[V]], i32 1
define void @lowest_address_is_computed_later(ptr %p) {
  %high = getelementptr i32, ptr %p, i64 2
  %a = load i32, ptr %high, align 8
  %low = getelementptr i32, ptr %p, i64 1
  %b = load i32, ptr %low
  call void (...) @use(i32 %a, i32 %b)
  ret void
}

; CHECK-LABEL: @descending_stores(
; CHECK-NEXT:    [[A:%.*]] = insertelement <2 x i32> poison, i32 %y, i32 0
; CHECK-NEXT:    [[B:%.*]] = insertelement <2 x i32> [[A]], i32 %x, i32 1
; CHECK-NEXT:    store <2 x i32> [[B]], ptr %p, align 4
; CHECK-NEXT:    ret
define void @descending_stores(ptr %p, i32 %x, i32 %y) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 %x, ptr %p1
  store i32 %y, ptr %p
  ret void
}

; CHECK-LABEL: @loads_of_one_address_share_a_lane(
; CHECK-NEXT:    [[V:%.*]] = load <2 x i32>, ptr %p
; CHECK-NEXT:    %a = extractelement <2 x i32> [[V]], i32 0
; CHECK-NEXT:    %again = extractelement <2 x i32> [[V]], i32 0
; CHECK-NEXT:    %b = extractelement <2 x i32> [[V]], i32 1
; CHECK-NEXT:    call
define void @loads_of_one_address_share_a_lane(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  %again = load i32, ptr %p
  %b = load i32, ptr %p1
  call void (...) @use(i32 %a, i32 %again, i32 %b)
  ret void
}

; CHECK-LABEL: @a_load_after_a_write_keeps_its_place(
; CHECK-NEXT:    load <2 x i32>, ptr %p
; CHECK:         store i32 7, ptr %p
; CHECK-NEXT:    %again = load i32, ptr %p
define void @a_load_after_a_write_keeps_its_place(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p
  store i32 7, ptr %p
  %again = load i32, ptr %p
  %b = load i32, ptr %p1
  call void (...) @use(i32 %a, i32 %again, i32 %b)
  ret void
}

; CHECK-LABEL: @the_later_store_to_one_address_wins(
; CHECK-NEXT:    store i32 1, ptr %p
; CHECK-NEXT:    store <2 x i32> <i32 2, i32 3>, ptr %p
; CHECK-NEXT:    ret
define void @the_later_store_to_one_address_wins(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p
  store i32 2, ptr %p
  store i32 3, ptr %p1
  ret void
}

; Either merge is legal alone. Together they would read p[1] before it is written.
; CHECK-LABEL: @merged_groups_do_not_swap(
; CHECK:         %a = load i32, ptr %p2
; CHECK-NEXT:    store <2 x i32> <i32 6, i32 5>, ptr %p,
; CHECK-NEXT:    %b = load i32, ptr %p1
define void @merged_groups_do_not_swap(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %p2 = getelementptr i32, ptr %p, i64 2
  store i32 5, ptr %p1
  %a = load i32, ptr %p2
  store i32 6, ptr %p
  %b = load i32, ptr %p1
  call void (...) @use(i32 %a, i32 %b)
  ret void
}

; CHECK-LABEL: @update_in_place(
; CHECK-NEXT:    load <2 x float>, ptr %p
; CHECK-NOT:     {{load|store}} float
; CHECK:         store <2 x float> {{.*}}, ptr %p
; CHECK-NEXT:    ret
define void @update_in_place(ptr %p) {
  %a = load float, ptr %p
  %x = fneg float %a
  store float %x, ptr %p
  %p1 = getelementptr float, ptr %p, i64 1
  %b = load float, ptr %p1
  %y = fneg float %b
  store float %y, ptr %p1
  ret void
}

; CHECK-LABEL: @an_obstacle_splits_a_chain_of_stores(
; CHECK:         store <2 x i32> <i32 0, i32 1>, ptr %p,
; CHECK-NEXT:    load i32, ptr %p1
; CHECK-NEXT:    store <2 x i32> <i32 2, i32 3>, ptr %p2,
define i32 @an_obstacle_splits_a_chain_of_stores(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %p2 = getelementptr i32, ptr %p, i64 2
  %p3 = getelementptr i32, ptr %p, i64 3
  store i32 0, ptr %p
  store i32 1, ptr %p1
  %a = load i32, ptr %p1
  store i32 2, ptr %p2
  store i32 3, ptr %p3
  ret i32 %a
}

; The address of one piece comes from a member of another.
; CHECK-LABEL: @indexed_by_a_merged_load(
; CHECK-NEXT:    load <2 x i32>, ptr %p
; CHECK:         %q = getelementptr float, ptr %table, i32 %j
; CHECK-NEXT:    load <2 x float>, ptr %q
define void @indexed_by_a_merged_load(ptr %p, ptr %table) {
  %i = load i32, ptr %p
  %p1 = getelementptr i32, ptr %p, i64 1
  %j = load i32, ptr %p1
  %q = getelementptr float, ptr %table, i32 %j
  %x = load float, ptr %q
  %q1 = getelementptr float, ptr %q, i64 1
  %y = load float, ptr %q1
  call void (...) @use(i32 %i, float %x, float %y)
  ret void
}

declare void @use(...)
