-- A chain of tests in a loop: a stack machine sums squares.
local PUSH, LOAD, STORE, ADD, MULTIPLY, MODULO, JUMP_IF_LESS, HALT = 0, 1, 2, 3, 4, 5, 6, 7

local program = {
  { LOAD, 1 }, { LOAD, 1 }, { MULTIPLY }, { LOAD, 2 }, { ADD }, { PUSH, 1000003 }, { MODULO }, { STORE, 2 },
  { LOAD, 1 }, { PUSH, 1 }, { ADD }, { STORE, 1 }, { LOAD, 1 }, { PUSH, 900000 }, { JUMP_IF_LESS, 1 }, { HALT },
}

local stack, variables, top, following = {}, { 0, 0 }, 0, 1
while true do
  local instruction = program[following]
  local opcode, operand = instruction[1], instruction[2]
  following = following + 1
  if opcode == LOAD then
    top = top + 1
    stack[top] = variables[operand]
  elseif opcode == PUSH then
    top = top + 1
    stack[top] = operand
  elseif opcode == STORE then
    variables[operand] = stack[top]
    top = top - 1
  elseif opcode == ADD then
    top = top - 1
    stack[top] = stack[top] + stack[top + 1]
  elseif opcode == MULTIPLY then
    top = top - 1
    stack[top] = stack[top] * stack[top + 1]
  elseif opcode == MODULO then
    top = top - 1
    stack[top] = stack[top] % stack[top + 1]
  elseif opcode == JUMP_IF_LESS then
    top = top - 2
    if stack[top + 1] < stack[top + 2] then following = operand end
  else
    break
  end
end
print(string.format("sum %d", variables[2]))
