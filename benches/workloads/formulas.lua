-- A tree-walking evaluator: four node classes, and variables in a table.
local DEPTH, ROUNDS = 9, 6000

local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

local Literal, Variable, Sum, Product = class(), class(), class(), class()

function Literal:valueWith() return self.value end

function Variable:valueWith(variables) return variables[self.name] end

function Sum:valueWith(variables)
  return self.left:valueWith(variables) + self.right:valueWith(variables)
end

function Product:valueWith(variables)
  return self.left:valueWith(variables) * self.right:valueWith(variables) % 10007
end

local seed = 3

local function randomFormula(depth)
  seed = seed * 16807 % 2147483647
  if depth > 0 then
    local node = setmetatable({}, seed % 2 == 1 and Sum or Product)
    node.left = randomFormula(depth - 1)
    node.right = randomFormula(depth - 1)
    return node
  end
  if seed % 2 == 1 then return setmetatable({ value = seed % 100 }, Literal) end
  return setmetatable({ name = ({ "width", "height", "depth" })[seed % 3 + 1] }, Variable)
end

local formula, total = randomFormula(DEPTH), 0
for round = 0, ROUNDS - 1 do
  total = total + formula:valueWith({ width = round, height = round % 17, depth = 3 })
end
print(string.format("total %d", total))
