-- Recursive methods over linked objects: a balanced search tree with a visitor function.
local ROUNDS, KEYS = 30, 6000
local max = math.max

local Node = {}
Node.__index = Node

local function height(node) return node and node.height or 0 end

function Node:measured()
  self.height = max(height(self.left), height(self.right)) + 1
  return self
end

function Node:rotatedLeft()
  local top = self.right
  self.right = top.left
  top.left = self:measured()
  return top:measured()
end

function Node:rotatedRight()
  local top = self.left
  self.left = top.right
  top.right = self:measured()
  return top:measured()
end

local function insert(key, node)
  if not node then
    node = setmetatable({ key = key, height = 0, left = false, right = false }, Node)
  elseif key < node.key then
    node.left = insert(key, node.left)
  elseif key > node.key then
    node.right = insert(key, node.right)
  end
  local tilt = height(node.left) - height(node.right)
  if tilt > 1 and key > node.left.key then node.left = node.left:rotatedLeft() end
  if tilt < -1 and key < node.right.key then node.right = node.right:rotatedRight() end
  return tilt > 1 and node:rotatedRight() or tilt < -1 and node:rotatedLeft() or node:measured()
end

function Node:visit(visitor)
  if self.left then self.left:visit(visitor) end
  visitor(self)
  if self.right then self.right:visit(visitor) end
end

local checksum, seed = 0, 17
for _ = 1, ROUNDS do
  local root
  for _ = 1, KEYS do
    seed = seed * 16807 % 2147483647
    root = insert(seed % 100000, root)
  end
  root:visit(function(node) checksum = (checksum * 31 + node.key + node.height) % 1000000007 end)
end
print(string.format("checksum %d", checksum))
