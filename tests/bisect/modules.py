TRIPLE = """
define i32 @triple(i32 %x) {
  %y = mul i32 %x, 3
  ret i32 %y
}
"""
CALLS_TRIPLE = f"""
define i32 @main() {{
  %y = call i32 @triple(i32 7)
  ret i32 %y
}}
{TRIPLE}"""
