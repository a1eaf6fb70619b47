-- A tree of stack views and labels is measured, laid out at many widths and hit-tested.
local ROWS = 40
local ROUNDS = 6200
local min, max, floor, ceil = math.min, math.max, math.floor, math.ceil

local function class(parent)
  local kind = setmetatable({}, parent)
  kind.__index = kind
  return kind
end

local View = class()
function View.new(kind)
  return setmetatable({ x = 0, y = 0, width = 0, height = 0, tag = 0, hidden = false, subviews = {} }, kind)
end
function View:add(view)
  self.subviews[#self.subviews + 1] = view
  view.superview = self
end
function View.layout(_, width) return min(width, 44), 44 end
function View:hitTest(x, y)
  if self.hidden or not (x >= self.x and x < self.x + self.width and y >= self.y and y < self.y + self.height) then
    return nil
  end
  x, y = x - self.x, y - self.y
  local subviews = self.subviews
  for i = #subviews, 1, -1 do
    local hit = subviews[i]:hitTest(x, y)
    if hit then return hit end
  end
  return self
end

local Label = class(View)
function Label.new(text)
  local label = View.new(Label)
  label.text, label.tag = text, #text
  return label
end
function Label:layout(width)
  local natural = #self.text * 7.5
  return min(natural, width), ceil(natural / width) * 18
end

local Stack = class(View)
function Stack.new(axis, views)
  local stack = View.new(Stack)
  stack.axis, stack.spacing = axis, 4
  for _, view in ipairs(views) do stack:add(view) end
  return stack
end
function Stack:layout(available)
  local width, height, horizontal = 0, 0, self.axis == "horizontal"
  local share = horizontal and floor(available / #self.subviews) - self.spacing or available
  for _, view in ipairs(self.subviews) do
    if not view.hidden then
      local w, h = view:layout(share)
      view.width, view.height = w, h
      if horizontal then
        view.x, view.y = width, 0
        width, height = width + w + self.spacing, max(height, h)
      else
        view.x, view.y = 0, height
        width, height = max(width, w), height + h + self.spacing
      end
    end
  end
  return width, height
end

local filler = "The parcel left the depot this morning and should arrive before noon."
local root = Stack.new("vertical", {})
for row = 0, ROWS - 1 do
  local texts = Stack.new("vertical", { Label.new("Order " .. row), Label.new(filler:sub(1, 20 + row)) })
  root:add(Stack.new("horizontal", { View.new(View), texts, Label.new("Details") }))
end
local heights, tags, depths = 0, 0, 0
for round = 0, ROUNDS - 1 do
  root.subviews[round % ROWS + 1].hidden = round % 7 == 0
  root.width, root.height = root:layout(320 + round % 400)
  heights = heights + root.height
  for touch = 0, 7 do
    local view = root:hitTest((round + touch * 31) % 200, (round * 13 + touch * 257) % 1800)
    if view then tags = tags + view.tag end
    while view do depths, view = depths + 1, view.superview end
  end
end
print(string.format("heights %.0f\ntags %d\ndepths %d", heights, tags, depths))
