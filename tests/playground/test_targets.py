"""The lists of targets and CPUs."""

import re

from playwright.sync_api import expect

GREETING = b'#include <stdio.h>\nint greet(int n) { return printf("%d", n); }\n'


def picker(bar, name):
    return bar.get_by_role("combobox", name=name, exact=True)


def option(bar, name, value):
    return picker(bar, name).get_by_role("option", name=value, exact=True)


def test_a_source_is_offered_what_clang_takes(visit):
    ui = visit()
    ui.open("greet.c", GREETING)
    expect(ui.output).to_contain_text("greet")
    expect(option(ui.settings, "CPU", "haswell")).to_have_count(1)
    expect(option(ui.settings, "CPU", "pentium3")).to_have_count(0)
    expect(option(ui.settings, "CPU", "core_4th_gen_avx")).to_have_count(0)
    expect(option(ui.settings, "Target", "riscv64be-unknown-unknown")).to_have_count(0)

    ui.press("Assembly")
    hosted = picker(ui.settings, "Target").locator('optgroup[label^="With the C"] option')
    expect(hosted.filter(has_text="apple")).to_have_count(0)
    for triple, instruction in [
        ("aarch64-linux-gnu", r"adrp\s+x0"),
        ("thumbv7em-none-eabi", r"\.thumb_func"),
        ("wasm32-wasip1", r"i32\.const"),
    ]:
        expect(hosted.filter(has_text=triple)).to_have_count(1)
        picker(ui.settings, "Target").select_option(triple)
        expect(ui.output).to_contain_text(re.compile(instruction))


def test_each_side_has_the_cpus_of_its_own_target(visit):
    ui = visit()
    ui.open("greet.c", GREETING)
    ui.show("Compare")
    picker(ui.settings, "Target").select_option("aarch64-linux-gnu")
    picker(ui.rival, "Target").select_option("")
    ui.settle()
    expect(option(ui.settings, "CPU", "neoverse-n1")).to_have_count(1)
    expect(option(ui.rival, "CPU", "haswell")).to_have_count(1)
    expect(option(ui.rival, "CPU", "neoverse-n1")).to_have_count(0)


def test_a_module_keeps_its_target(visit):
    ui = visit()
    ui.open("own.ll", 'target triple = "riscv64-unknown-linux-gnu"\ndeclare void @own()\n')
    expect(option(ui.settings, "CPU", "sifive-u74")).to_have_count(1)
    expect(option(ui.settings, "CPU", "sifive-e20")).to_have_count(0)
    expect(picker(ui.settings, "Target").get_by_role("option")).to_have_text(["the module's"])
