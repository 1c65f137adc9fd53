-- Places the camera for each frame, and after some frames waits until shot has done its part.
local camera = require('openmw.camera')
local core = require('openmw.core')
local postprocessing = require('openmw.postprocessing')
local self = require('openmw.self')
local ui = require('openmw.ui')
local util = require('openmw.util')
local vfs = require('openmw.vfs')
local shot = require('scripts.testbed.shot') -- written for each run

local frame = 0
local holds = 0

-- shot appends one byte to the file for each hold that it releases.
local function released()
    local file = vfs.open('release')
    local text = file:read('*a')
    file:close()
    return #text >= holds
end

local function toggle(name)
    local technique = postprocessing.load(name)
    if technique:isEnabled() then technique:disable() else technique:enable() end
end

local function onFrame()
    frame = frame + 1
    local pose = shot.poses[frame]
    for _, name in ipairs(shot.toggles[frame] or {}) do toggle(name) end
    ui._setHudVisibility(false)
    if shot.firstPerson then
        camera.setMode(camera.MODE.FirstPerson, true) -- the game's script moves the player
    else
        camera.setMode(camera.MODE.Static, true)
        camera.setStaticPosition(util.vector3(pose[1], pose[2], pose[3]))
    end
    camera.setYaw(math.rad(pose[4]))
    camera.setPitch(math.rad(pose[5]))
    self:sendEvent('TestbedDrawn')
end

-- With no Lua thread, events arrive when the frame is on the screen. Unlike onUpdate in OpenMW 0.49, they do so in a
-- paused world too.
local function onDrawn()
    if shot.holds[frame] then
        holds = holds + 1
        print('TESTBED HELD ' .. frame)
        repeat until released()
    else
        print('TESTBED DREW ' .. frame)
    end
    if frame == #shot.poses then core.quit() end
end

return { engineHandlers = { onFrame = onFrame }, eventHandlers = { TestbedDrawn = onDrawn } }
