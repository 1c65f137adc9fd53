#include "harness/world/camera.hpp"

namespace harness {

osg::Matrixd viewMatrix(const Pose& pose) {
    const osg::Quat orientation = osg::Quat(osg::DegreesToRadians(-pose.pitch), osg::X_AXIS) *
                                  osg::Quat(osg::DegreesToRadians(-pose.yaw), osg::Z_AXIS);
    const osg::Vec3d eye(pose.position[0], pose.position[1], pose.position[2]);
    return osg::Matrixd::lookAt(eye, eye + orientation * osg::Vec3d(0, 1, 0), orientation * osg::Vec3d(0, 0, 1));
}

osg::Matrixd projectionMatrix(double fieldOfView, double aspect, double nearPlane, double farPlane, bool reverseZ) {
    osg::Matrixd projection = osg::Matrixd::perspective(fieldOfView, aspect, nearPlane, farPlane);
    if (reverseZ) {
        projection(2, 2) = nearPlane / (farPlane - nearPlane);
        projection(3, 2) = farPlane * nearPlane / (farPlane - nearPlane);
    }
    return projection;
}

} // namespace harness
