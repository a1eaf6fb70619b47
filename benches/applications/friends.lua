-- Search a social network of person objects for degrees of separation and friend suggestions.
local PEOPLE, LINKS = 1500, 6000
local ROUNDS = 280
local Person = {}
Person.__index = Person

function Person:befriend(other)
  if other == self then return end
  self.friends[other], other.friends[self] = true, true
end

function Person:eachInNetwork(visit)
  local degrees, queue, head = { [self.name] = 0 }, { self }, 1
  while queue[head] do
    local current = queue[head]
    head = head + 1
    local degree = degrees[current.name]
    visit(current, degree)
    for other in pairs(current.friends) do
      if not degrees[other.name] then
        degrees[other.name] = degree + 1
        queue[#queue + 1] = other
      end
    end
  end
end

function Person:suggestions()
  local friends, candidates, suggestions = self.friends, {}, {}
  for other in pairs(friends) do
    for candidate in pairs(other.friends) do candidates[candidate] = true end
  end
  for other in pairs(friends) do candidates[other] = nil end
  candidates[self] = nil
  for candidate in pairs(candidates) do
    local mutual = 0
    for other in pairs(candidate.friends) do
      if friends[other] then mutual = mutual + 1 end
    end
    suggestions[#suggestions + 1] = { name = candidate.name, mutual = mutual }
  end
  table.sort(suggestions, function(a, b)
    if a.mutual ~= b.mutual then return a.mutual > b.mutual end
    return a.name < b.name
  end)
  return suggestions
end

local people, seed = {}, 21
for i = 0, PEOPLE - 1 do
  people[i + 1] = setmetatable({ name = string.format("member%04d", i), friends = {} }, Person)
end
for i = 0, LINKS - 1 do
  seed = seed * 16807 % 2147483647
  people[i % PEOPLE + 1]:befriend(people[(i + seed % (i % 5 ~= 0 and 29 or PEOPLE)) % PEOPLE + 1])
end
local reached, separation, checksum = 0, 0, 0
for round = 0, ROUNDS - 1 do
  people[round * 7 % PEOPLE + 1]:eachInNetwork(function(_, degree)
    reached, separation = reached + 1, separation + degree
  end)
  for i = 0, 4 do
    local top = people[(round * 5 + i) % PEOPLE + 1]:suggestions()[1]
    if top then checksum = checksum + tonumber(top.name:sub(7)) * top.mutual end
  end
end
print(string.format("reached %d\nseparation %d\nsuggestions %d", reached, separation, checksum))
