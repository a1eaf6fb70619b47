-- Chat messages reach members through notifications, and each member keeps unread counts and a short history.
local MEMBERS, MESSAGES, ROUNDS = 12, 600, 125
local HISTORY = 20

local observers = {}
local function observe(name, target, action)
  observers[name] = observers[name] or {}
  table.insert(observers[name], { target = target, action = action })
end
local function post(name, sender, info)
  local notification = { name = name, sender = sender, info = info }
  for _, observer in ipairs(observers[name]) do observer.action(observer.target, notification) end
end

local Member = {}
Member.__index = Member
function Member.new(name, channels)
  local member = setmetatable({ name = name, channels = {}, unread = {}, history = {} }, Member)
  for _, channel in ipairs(channels) do member.channels[channel] = true end
  observe("posted", member, Member.messagePosted)
  return member
end

function Member:messagePosted(notification)
  local message = notification.info.message
  if not self.channels[message.channel] or message.author == self.name then return end
  self.unread[message.channel] = (self.unread[message.channel] or 0) + 1
  table.insert(self.history, 1, message)
  self.history[HISTORY + 1] = nil
  if self.onMention and message.text:find("@" .. self.name, 1, true) then self.onMention(message) end
end

function Member:say(text, channel)
  self.unread[channel] = nil
  post("posted", self, { message = { author = self.name, channel = channel, text = text } })
end

function Member:badge()
  local total = 0
  for _, count in pairs(self.unread) do total = total + count end
  return total
end

local channels = { "general", "design", "builds", "lunch", "support" }
local seed, mentions, badges, remembered = 64, 0, 0, 0
for _ = 1, ROUNDS do
  local members = {}
  for i = 0, MEMBERS - 1 do
    local member = Member.new(string.format("user%02d", i), { channels[1], channels[2 + i % 4], channels[2 + i % 3] })
    member.onMention = function() mentions = mentions + 1 end
    members[i + 1] = member
  end
  for i = 0, MESSAGES - 1 do
    seed = seed * 16807 % 2147483647
    local author = members[seed % MEMBERS + 1]
    local text = i % 3 ~= 0 and "Sounds good, I will take a look after lunch."
      or string.format("Could @%s check ticket %d?", members[seed % 11 + 1].name, i)
    author:say(text, channels[seed % 5 + 1])
    badges = badges + author:badge()
  end
  for _, member in ipairs(members) do
    for _, message in ipairs(member.history) do remembered = remembered + #message.text end
  end
  observers.posted = nil
end
print(string.format("mentions %d\nbadges %d\nremembered %d", mentions, badges, remembered))
