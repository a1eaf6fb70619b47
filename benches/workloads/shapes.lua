-- Polymorphic dispatch with calls to super: price a shuffled list of five kinds of shape.
local ROUNDS = 3200
local SHAPES = 1000

-- Inherited methods are copied down, so that a call takes one lookup.
local function class(parent)
  local new = {}
  for name, method in pairs(parent or {}) do new[name] = method end
  new.__index = new
  return new
end

local Shape = class()
function Shape.area() return 0.0 end
function Shape:price() return 1.0 + self:area() * 0.5 end
local shapePrice = Shape.price

local Square = class(Shape)
function Square:area() return self.size * self.size end
local squareArea, squarePrice = Square.area, Square.price

local Frame = class(Square)
function Frame:area() return squareArea(self) * 0.25 end
function Frame:price() return squarePrice(self) + self.size * 4.0 end

local Triangle = class(Shape)
function Triangle:area() return self.size * self.size * 0.5 end
function Triangle:price() return shapePrice(self) + 3.0 end

local Circle = class(Shape)
function Circle:area() return self.size * self.size * 3.125 end
function Circle:price() return shapePrice(self) * 1.5 end
local circleArea, circlePrice = Circle.area, Circle.price

local Ring = class(Circle)
function Ring:area() return circleArea(self) - 2.0 end
function Ring:price() return circlePrice(self) + 0.75 end

local kinds = { Square, Frame, Triangle, Circle, Ring }
local shapes = {}
local seed = 42
for i = 1, SHAPES do
  seed = seed * 16807 % 2147483647
  shapes[i] = setmetatable({ size = 1.0 + seed % 7 }, kinds[seed % 5 + 1])
end

local total = 0.0
for _ = 1, ROUNDS do
  for i = 1, #shapes do
    total = total + shapes[i]:price()
  end
end
print(string.format("total %.6f", total))
