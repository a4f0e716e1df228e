// Made from vk.xml by tools/generate_vulkan.py. Do not edit.
#pragma once

// X(function)
#define VULKAN_FUNCTIONS(X) \
    X(CreateInstance) \
    X(DestroyInstance) \
    X(EnumeratePhysicalDevices) \
    X(GetDeviceProcAddr) \
    X(GetInstanceProcAddr) \
    X(GetPhysicalDeviceProperties) \
    X(GetPhysicalDeviceQueueFamilyProperties) \
    X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceFeatures) \
    X(GetPhysicalDeviceFormatProperties) \
    X(GetPhysicalDeviceImageFormatProperties) \
    X(CreateDevice) \
    X(DestroyDevice) \
    X(EnumerateInstanceVersion) \
    X(EnumerateInstanceLayerProperties) \
    X(EnumerateInstanceExtensionProperties) \
    X(EnumerateDeviceLayerProperties) \
    X(EnumerateDeviceExtensionProperties) \
    X(GetDeviceQueue) \
    X(QueueSubmit) \
    X(QueueWaitIdle) \
    X(DeviceWaitIdle) \
    X(AllocateMemory) \
    X(FreeMemory) \
    X(MapMemory) \
    X(UnmapMemory) \
    X(FlushMappedMemoryRanges) \
    X(InvalidateMappedMemoryRanges) \
    X(GetDeviceMemoryCommitment) \
    X(GetBufferMemoryRequirements) \
    X(BindBufferMemory) \
    X(GetImageMemoryRequirements) \
    X(BindImageMemory) \
    X(GetImageSparseMemoryRequirements) \
    X(GetPhysicalDeviceSparseImageFormatProperties) \
    X(QueueBindSparse) \
    X(CreateFence) \
    X(DestroyFence) \
    X(ResetFences) \
    X(GetFenceStatus) \
    X(WaitForFences) \
    X(CreateSemaphore) \
    X(DestroySemaphore) \
    X(CreateEvent) \
    X(DestroyEvent) \
    X(GetEventStatus) \
    X(SetEvent) \
    X(ResetEvent) \
    X(CreateQueryPool) \
    X(DestroyQueryPool) \
    X(GetQueryPoolResults) \
    X(ResetQueryPool) \
    X(CreateBuffer) \
    X(DestroyBuffer) \
    X(CreateBufferView) \
    X(DestroyBufferView) \
    X(CreateImage) \
    X(DestroyImage) \
    X(GetImageSubresourceLayout) \
    X(CreateImageView) \
    X(DestroyImageView) \
    X(CreateShaderModule) \
    X(DestroyShaderModule) \
    X(CreatePipelineCache) \
    X(DestroyPipelineCache) \
    X(GetPipelineCacheData) \
    X(MergePipelineCaches) \
    X(CreatePipelineBinariesKHR) \
    X(DestroyPipelineBinaryKHR) \
    X(GetPipelineKeyKHR) \
    X(GetPipelineBinaryDataKHR) \
    X(ReleaseCapturedPipelineDataKHR) \
    X(CreateGraphicsPipelines) \
    X(CreateComputePipelines) \
    X(GetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI) \
    X(DestroyPipeline) \
    X(CreatePipelineLayout) \
    X(DestroyPipelineLayout) \
    X(CreateSampler) \
    X(DestroySampler) \
    X(CreateDescriptorSetLayout) \
    X(DestroyDescriptorSetLayout) \
    X(CreateDescriptorPool) \
    X(DestroyDescriptorPool) \
    X(ResetDescriptorPool) \
    X(AllocateDescriptorSets) \
    X(FreeDescriptorSets) \
    X(UpdateDescriptorSets) \
    X(CreateFramebuffer) \
    X(DestroyFramebuffer) \
    X(CreateRenderPass) \
    X(DestroyRenderPass) \
    X(GetRenderAreaGranularity) \
    X(GetRenderingAreaGranularity) \
    X(CreateCommandPool) \
    X(DestroyCommandPool) \
    X(ResetCommandPool) \
    X(AllocateCommandBuffers) \
    X(FreeCommandBuffers) \
    X(BeginCommandBuffer) \
    X(EndCommandBuffer) \
    X(ResetCommandBuffer) \
    X(CmdBindPipeline) \
    X(CmdSetAttachmentFeedbackLoopEnableEXT) \
    X(CmdSetViewport) \
    X(CmdSetScissor) \
    X(CmdSetLineWidth) \
    X(CmdSetDepthBias) \
    X(CmdSetBlendConstants) \
    X(CmdSetDepthBounds) \
    X(CmdSetStencilCompareMask) \
    X(CmdSetStencilWriteMask) \
    X(CmdSetStencilReference) \
    X(CmdBindDescriptorSets) \
    X(CmdBindIndexBuffer) \
    X(CmdBindVertexBuffers) \
    X(CmdDraw) \
    X(CmdDrawIndexed) \
    X(CmdDrawMultiEXT) \
    X(CmdDrawMultiIndexedEXT) \
    X(CmdDrawIndirect) \
    X(CmdDrawIndexedIndirect) \
    X(CmdDispatch) \
    X(CmdDispatchIndirect) \
    X(CmdSubpassShadingHUAWEI) \
    X(CmdDrawClusterHUAWEI) \
    X(CmdDrawClusterIndirectHUAWEI) \
    X(CmdUpdatePipelineIndirectBufferNV) \
    X(CmdCopyBuffer) \
    X(CmdCopyImage) \
    X(CmdBlitImage) \
    X(CmdCopyBufferToImage) \
    X(CmdCopyImageToBuffer) \
    X(CmdCopyMemoryIndirectNV) \
    X(CmdCopyMemoryIndirectKHR) \
    X(CmdCopyMemoryToImageIndirectNV) \
    X(CmdCopyMemoryToImageIndirectKHR) \
    X(CmdUpdateBuffer) \
    X(CmdFillBuffer) \
    X(CmdClearColorImage) \
    X(CmdClearDepthStencilImage) \
    X(CmdClearAttachments) \
    X(CmdResolveImage) \
    X(CmdSetEvent) \
    X(CmdResetEvent) \
    X(CmdWaitEvents) \
    X(CmdPipelineBarrier) \
    X(CmdBeginQuery) \
    X(CmdEndQuery) \
    X(CmdBeginConditionalRenderingEXT) \
    X(CmdEndConditionalRenderingEXT) \
    X(CmdBeginCustomResolveEXT) \
    X(CmdResetQueryPool) \
    X(CmdWriteTimestamp) \
    X(CmdCopyQueryPoolResults) \
    X(CmdPushConstants) \
    X(CmdBeginRenderPass) \
    X(CmdNextSubpass) \
    X(CmdEndRenderPass) \
    X(CmdExecuteCommands) \
    X(GetPhysicalDeviceDisplayPropertiesKHR) \
    X(GetPhysicalDeviceDisplayPlanePropertiesKHR) \
    X(GetDisplayPlaneSupportedDisplaysKHR) \
    X(GetDisplayModePropertiesKHR) \
    X(CreateDisplayModeKHR) \
    X(GetDisplayPlaneCapabilitiesKHR) \
    X(CreateDisplayPlaneSurfaceKHR) \
    X(CreateSharedSwapchainsKHR) \
    X(DestroySurfaceKHR) \
    X(GetPhysicalDeviceSurfaceSupportKHR) \
    X(GetPhysicalDeviceSurfaceCapabilitiesKHR) \
    X(GetPhysicalDeviceSurfaceFormatsKHR) \
    X(GetPhysicalDeviceSurfacePresentModesKHR) \
    X(CreateSwapchainKHR) \
    X(DestroySwapchainKHR) \
    X(GetSwapchainImagesKHR) \
    X(AcquireNextImageKHR) \
    X(QueuePresentKHR) \
    X(CreateDebugReportCallbackEXT) \
    X(DestroyDebugReportCallbackEXT) \
    X(DebugReportMessageEXT) \
    X(DebugMarkerSetObjectNameEXT) \
    X(DebugMarkerSetObjectTagEXT) \
    X(CmdDebugMarkerBeginEXT) \
    X(CmdDebugMarkerEndEXT) \
    X(CmdDebugMarkerInsertEXT) \
    X(GetPhysicalDeviceExternalImageFormatPropertiesNV) \
    X(CmdExecuteGeneratedCommandsNV) \
    X(CmdPreprocessGeneratedCommandsNV) \
    X(CmdBindPipelineShaderGroupNV) \
    X(GetGeneratedCommandsMemoryRequirementsNV) \
    X(CreateIndirectCommandsLayoutNV) \
    X(DestroyIndirectCommandsLayoutNV) \
    X(CmdExecuteGeneratedCommandsEXT) \
    X(CmdPreprocessGeneratedCommandsEXT) \
    X(GetGeneratedCommandsMemoryRequirementsEXT) \
    X(CreateIndirectCommandsLayoutEXT) \
    X(DestroyIndirectCommandsLayoutEXT) \
    X(CreateIndirectExecutionSetEXT) \
    X(DestroyIndirectExecutionSetEXT) \
    X(UpdateIndirectExecutionSetPipelineEXT) \
    X(UpdateIndirectExecutionSetShaderEXT) \
    X(GetPhysicalDeviceFeatures2) \
    X(GetPhysicalDeviceProperties2) \
    X(GetPhysicalDeviceFormatProperties2) \
    X(GetPhysicalDeviceImageFormatProperties2) \
    X(GetPhysicalDeviceQueueFamilyProperties2) \
    X(GetPhysicalDeviceMemoryProperties2) \
    X(GetPhysicalDeviceSparseImageFormatProperties2) \
    X(CmdPushDescriptorSet) \
    X(TrimCommandPool) \
    X(GetPhysicalDeviceExternalBufferProperties) \
    X(GetMemoryFdKHR) \
    X(GetMemoryFdPropertiesKHR) \
    X(GetMemoryRemoteAddressNV) \
    X(GetPhysicalDeviceExternalSemaphoreProperties) \
    X(GetSemaphoreFdKHR) \
    X(ImportSemaphoreFdKHR) \
    X(GetPhysicalDeviceExternalFenceProperties) \
    X(GetFenceFdKHR) \
    X(ImportFenceFdKHR) \
    X(ReleaseDisplayEXT) \
    X(DisplayPowerControlEXT) \
    X(RegisterDeviceEventEXT) \
    X(RegisterDisplayEventEXT) \
    X(GetSwapchainCounterEXT) \
    X(GetPhysicalDeviceSurfaceCapabilities2EXT) \
    X(EnumeratePhysicalDeviceGroups) \
    X(GetDeviceGroupPeerMemoryFeatures) \
    X(BindBufferMemory2) \
    X(BindImageMemory2) \
    X(CmdSetDeviceMask) \
    X(GetDeviceGroupPresentCapabilitiesKHR) \
    X(GetDeviceGroupSurfacePresentModesKHR) \
    X(AcquireNextImage2KHR) \
    X(CmdDispatchBase) \
    X(GetPhysicalDevicePresentRectanglesKHR) \
    X(CreateDescriptorUpdateTemplate) \
    X(DestroyDescriptorUpdateTemplate) \
    X(UpdateDescriptorSetWithTemplate) \
    X(CmdPushDescriptorSetWithTemplate) \
    X(SetHdrMetadataEXT) \
    X(GetSwapchainStatusKHR) \
    X(GetRefreshCycleDurationGOOGLE) \
    X(GetPastPresentationTimingGOOGLE) \
    X(CmdSetViewportWScalingNV) \
    X(CmdSetDiscardRectangleEXT) \
    X(CmdSetDiscardRectangleEnableEXT) \
    X(CmdSetDiscardRectangleModeEXT) \
    X(CmdSetSampleLocationsEXT) \
    X(GetPhysicalDeviceMultisamplePropertiesEXT) \
    X(GetPhysicalDeviceSurfaceCapabilities2KHR) \
    X(GetPhysicalDeviceSurfaceFormats2KHR) \
    X(GetPhysicalDeviceDisplayProperties2KHR) \
    X(GetPhysicalDeviceDisplayPlaneProperties2KHR) \
    X(GetDisplayModeProperties2KHR) \
    X(GetDisplayPlaneCapabilities2KHR) \
    X(GetBufferMemoryRequirements2) \
    X(GetImageMemoryRequirements2) \
    X(GetImageSparseMemoryRequirements2) \
    X(GetDeviceBufferMemoryRequirements) \
    X(GetDeviceImageMemoryRequirements) \
    X(GetDeviceImageSparseMemoryRequirements) \
    X(CreateSamplerYcbcrConversion) \
    X(DestroySamplerYcbcrConversion) \
    X(GetDeviceQueue2) \
    X(CreateValidationCacheEXT) \
    X(DestroyValidationCacheEXT) \
    X(GetValidationCacheDataEXT) \
    X(MergeValidationCachesEXT) \
    X(GetDescriptorSetLayoutSupport) \
    X(GetShaderInfoAMD) \
    X(SetLocalDimmingAMD) \
    X(GetPhysicalDeviceCalibrateableTimeDomainsKHR) \
    X(GetCalibratedTimestampsKHR) \
    X(SetDebugUtilsObjectNameEXT) \
    X(SetDebugUtilsObjectTagEXT) \
    X(QueueBeginDebugUtilsLabelEXT) \
    X(QueueEndDebugUtilsLabelEXT) \
    X(QueueInsertDebugUtilsLabelEXT) \
    X(CmdBeginDebugUtilsLabelEXT) \
    X(CmdEndDebugUtilsLabelEXT) \
    X(CmdInsertDebugUtilsLabelEXT) \
    X(CreateDebugUtilsMessengerEXT) \
    X(DestroyDebugUtilsMessengerEXT) \
    X(SubmitDebugUtilsMessageEXT) \
    X(GetMemoryHostPointerPropertiesEXT) \
    X(CmdWriteBufferMarkerAMD) \
    X(CreateRenderPass2) \
    X(CmdBeginRenderPass2) \
    X(CmdNextSubpass2) \
    X(CmdEndRenderPass2) \
    X(GetSemaphoreCounterValue) \
    X(WaitSemaphores) \
    X(SignalSemaphore) \
    X(CmdDrawIndirectCount) \
    X(CmdDrawIndexedIndirectCount) \
    X(CmdSetCheckpointNV) \
    X(GetQueueCheckpointDataNV) \
    X(CmdBindTransformFeedbackBuffersEXT) \
    X(CmdBeginTransformFeedbackEXT) \
    X(CmdEndTransformFeedbackEXT) \
    X(CmdBeginQueryIndexedEXT) \
    X(CmdEndQueryIndexedEXT) \
    X(CmdDrawIndirectByteCountEXT) \
    X(CmdSetExclusiveScissorNV) \
    X(CmdSetExclusiveScissorEnableNV) \
    X(CmdBindShadingRateImageNV) \
    X(CmdSetViewportShadingRatePaletteNV) \
    X(CmdSetCoarseSampleOrderNV) \
    X(CmdDrawMeshTasksNV) \
    X(CmdDrawMeshTasksIndirectNV) \
    X(CmdDrawMeshTasksIndirectCountNV) \
    X(CmdDrawMeshTasksEXT) \
    X(CmdDrawMeshTasksIndirectEXT) \
    X(CmdDrawMeshTasksIndirectCountEXT) \
    X(CompileDeferredNV) \
    X(CreateAccelerationStructureNV) \
    X(CmdBindInvocationMaskHUAWEI) \
    X(DestroyAccelerationStructureKHR) \
    X(DestroyAccelerationStructureNV) \
    X(GetAccelerationStructureMemoryRequirementsNV) \
    X(BindAccelerationStructureMemoryNV) \
    X(CmdCopyAccelerationStructureNV) \
    X(CmdCopyAccelerationStructureKHR) \
    X(CopyAccelerationStructureKHR) \
    X(CmdCopyAccelerationStructureToMemoryKHR) \
    X(CopyAccelerationStructureToMemoryKHR) \
    X(CmdCopyMemoryToAccelerationStructureKHR) \
    X(CopyMemoryToAccelerationStructureKHR) \
    X(CmdWriteAccelerationStructuresPropertiesKHR) \
    X(CmdWriteAccelerationStructuresPropertiesNV) \
    X(CmdBuildAccelerationStructureNV) \
    X(WriteAccelerationStructuresPropertiesKHR) \
    X(CmdTraceRaysKHR) \
    X(CmdTraceRaysNV) \
    X(GetRayTracingShaderGroupHandlesKHR) \
    X(GetRayTracingCaptureReplayShaderGroupHandlesKHR) \
    X(GetAccelerationStructureHandleNV) \
    X(CreateRayTracingPipelinesNV) \
    X(CreateRayTracingPipelinesKHR) \
    X(GetPhysicalDeviceCooperativeMatrixPropertiesNV) \
    X(CmdTraceRaysIndirectKHR) \
    X(CmdTraceRaysIndirect2KHR) \
    X(GetClusterAccelerationStructureBuildSizesNV) \
    X(CmdBuildClusterAccelerationStructureIndirectNV) \
    X(GetDeviceAccelerationStructureCompatibilityKHR) \
    X(GetRayTracingShaderGroupStackSizeKHR) \
    X(CmdSetRayTracingPipelineStackSizeKHR) \
    X(GetImageViewHandleNVX) \
    X(GetImageViewHandle64NVX) \
    X(GetImageViewAddressNVX) \
    X(GetDeviceCombinedImageSamplerIndexNVX) \
    X(EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR) \
    X(GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR) \
    X(AcquireProfilingLockKHR) \
    X(ReleaseProfilingLockKHR) \
    X(GetImageDrmFormatModifierPropertiesEXT) \
    X(GetBufferOpaqueCaptureAddress) \
    X(GetBufferDeviceAddress) \
    X(CreateHeadlessSurfaceEXT) \
    X(GetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV) \
    X(InitializePerformanceApiINTEL) \
    X(UninitializePerformanceApiINTEL) \
    X(CmdSetPerformanceMarkerINTEL) \
    X(CmdSetPerformanceStreamMarkerINTEL) \
    X(CmdSetPerformanceOverrideINTEL) \
    X(AcquirePerformanceConfigurationINTEL) \
    X(ReleasePerformanceConfigurationINTEL) \
    X(QueueSetPerformanceConfigurationINTEL) \
    X(GetPerformanceParameterINTEL) \
    X(GetDeviceMemoryOpaqueCaptureAddress) \
    X(GetPipelineExecutablePropertiesKHR) \
    X(GetPipelineExecutableStatisticsKHR) \
    X(GetPipelineExecutableInternalRepresentationsKHR) \
    X(CmdSetLineStipple) \
    X(GetPhysicalDeviceToolProperties) \
    X(CreateAccelerationStructureKHR) \
    X(CmdBuildAccelerationStructuresKHR) \
    X(CmdBuildAccelerationStructuresIndirectKHR) \
    X(BuildAccelerationStructuresKHR) \
    X(GetAccelerationStructureDeviceAddressKHR) \
    X(CreateDeferredOperationKHR) \
    X(DestroyDeferredOperationKHR) \
    X(GetDeferredOperationMaxConcurrencyKHR) \
    X(GetDeferredOperationResultKHR) \
    X(DeferredOperationJoinKHR) \
    X(GetPipelineIndirectMemoryRequirementsNV) \
    X(GetPipelineIndirectDeviceAddressNV) \
    X(AntiLagUpdateAMD) \
    X(CmdSetCullMode) \
    X(CmdSetFrontFace) \
    X(CmdSetPrimitiveTopology) \
    X(CmdSetViewportWithCount) \
    X(CmdSetScissorWithCount) \
    X(CmdBindIndexBuffer2) \
    X(CmdBindVertexBuffers2) \
    X(CmdSetDepthTestEnable) \
    X(CmdSetDepthWriteEnable) \
    X(CmdSetDepthCompareOp) \
    X(CmdSetDepthBoundsTestEnable) \
    X(CmdSetStencilTestEnable) \
    X(CmdSetStencilOp) \
    X(CmdSetPatchControlPointsEXT) \
    X(CmdSetRasterizerDiscardEnable) \
    X(CmdSetDepthBiasEnable) \
    X(CmdSetLogicOpEXT) \
    X(CmdSetPrimitiveRestartEnable) \
    X(CmdSetTessellationDomainOriginEXT) \
    X(CmdSetDepthClampEnableEXT) \
    X(CmdSetPolygonModeEXT) \
    X(CmdSetRasterizationSamplesEXT) \
    X(CmdSetSampleMaskEXT) \
    X(CmdSetAlphaToCoverageEnableEXT) \
    X(CmdSetAlphaToOneEnableEXT) \
    X(CmdSetLogicOpEnableEXT) \
    X(CmdSetColorBlendEnableEXT) \
    X(CmdSetColorBlendEquationEXT) \
    X(CmdSetColorWriteMaskEXT) \
    X(CmdSetRasterizationStreamEXT) \
    X(CmdSetConservativeRasterizationModeEXT) \
    X(CmdSetExtraPrimitiveOverestimationSizeEXT) \
    X(CmdSetDepthClipEnableEXT) \
    X(CmdSetSampleLocationsEnableEXT) \
    X(CmdSetColorBlendAdvancedEXT) \
    X(CmdSetProvokingVertexModeEXT) \
    X(CmdSetLineRasterizationModeEXT) \
    X(CmdSetLineStippleEnableEXT) \
    X(CmdSetDepthClipNegativeOneToOneEXT) \
    X(CmdSetViewportWScalingEnableNV) \
    X(CmdSetViewportSwizzleNV) \
    X(CmdSetCoverageToColorEnableNV) \
    X(CmdSetCoverageToColorLocationNV) \
    X(CmdSetCoverageModulationModeNV) \
    X(CmdSetCoverageModulationTableEnableNV) \
    X(CmdSetCoverageModulationTableNV) \
    X(CmdSetShadingRateImageEnableNV) \
    X(CmdSetCoverageReductionModeNV) \
    X(CmdSetRepresentativeFragmentTestEnableNV) \
    X(CreatePrivateDataSlot) \
    X(DestroyPrivateDataSlot) \
    X(SetPrivateData) \
    X(GetPrivateData) \
    X(CmdCopyBuffer2) \
    X(CmdCopyImage2) \
    X(CmdBlitImage2) \
    X(CmdCopyBufferToImage2) \
    X(CmdCopyImageToBuffer2) \
    X(CmdResolveImage2) \
    X(CmdSetFragmentShadingRateKHR) \
    X(GetPhysicalDeviceFragmentShadingRatesKHR) \
    X(CmdSetFragmentShadingRateEnumNV) \
    X(GetAccelerationStructureBuildSizesKHR) \
    X(CmdSetVertexInputEXT) \
    X(CmdSetColorWriteEnableEXT) \
    X(CmdSetEvent2) \
    X(CmdResetEvent2) \
    X(CmdWaitEvents2) \
    X(CmdPipelineBarrier2) \
    X(QueueSubmit2) \
    X(CmdWriteTimestamp2) \
    X(CmdWriteBufferMarker2AMD) \
    X(GetQueueCheckpointData2NV) \
    X(CopyMemoryToImage) \
    X(CopyImageToMemory) \
    X(CopyImageToImage) \
    X(TransitionImageLayout) \
    X(GetPhysicalDeviceVideoCapabilitiesKHR) \
    X(GetPhysicalDeviceVideoFormatPropertiesKHR) \
    X(GetPhysicalDeviceVideoEncodeQualityLevelPropertiesKHR) \
    X(CreateVideoSessionKHR) \
    X(DestroyVideoSessionKHR) \
    X(CreateVideoSessionParametersKHR) \
    X(UpdateVideoSessionParametersKHR) \
    X(GetEncodedVideoSessionParametersKHR) \
    X(DestroyVideoSessionParametersKHR) \
    X(GetVideoSessionMemoryRequirementsKHR) \
    X(BindVideoSessionMemoryKHR) \
    X(CmdDecodeVideoKHR) \
    X(CmdBeginVideoCodingKHR) \
    X(CmdControlVideoCodingKHR) \
    X(CmdEndVideoCodingKHR) \
    X(CmdEncodeVideoKHR) \
    X(CmdDecompressMemoryNV) \
    X(CmdDecompressMemoryIndirectCountNV) \
    X(GetPartitionedAccelerationStructuresBuildSizesNV) \
    X(CmdBuildPartitionedAccelerationStructuresNV) \
    X(CmdDecompressMemoryEXT) \
    X(CmdDecompressMemoryIndirectCountEXT) \
    X(CreateCuModuleNVX) \
    X(CreateCuFunctionNVX) \
    X(DestroyCuModuleNVX) \
    X(DestroyCuFunctionNVX) \
    X(CmdCuLaunchKernelNVX) \
    X(GetDescriptorSetLayoutSizeEXT) \
    X(GetDescriptorSetLayoutBindingOffsetEXT) \
    X(GetDescriptorEXT) \
    X(CmdBindDescriptorBuffersEXT) \
    X(CmdSetDescriptorBufferOffsetsEXT) \
    X(CmdBindDescriptorBufferEmbeddedSamplersEXT) \
    X(GetBufferOpaqueCaptureDescriptorDataEXT) \
    X(GetImageOpaqueCaptureDescriptorDataEXT) \
    X(GetImageViewOpaqueCaptureDescriptorDataEXT) \
    X(GetSamplerOpaqueCaptureDescriptorDataEXT) \
    X(GetAccelerationStructureOpaqueCaptureDescriptorDataEXT) \
    X(SetDeviceMemoryPriorityEXT) \
    X(AcquireDrmDisplayEXT) \
    X(GetDrmDisplayEXT) \
    X(WaitForPresent2KHR) \
    X(WaitForPresentKHR) \
    X(CreateCudaModuleNV) \
    X(GetCudaModuleCacheNV) \
    X(CreateCudaFunctionNV) \
    X(DestroyCudaModuleNV) \
    X(DestroyCudaFunctionNV) \
    X(CmdCudaLaunchKernelNV) \
    X(CmdBeginRendering) \
    X(CmdEndRendering) \
    X(CmdEndRendering2KHR) \
    X(GetDescriptorSetLayoutHostMappingInfoVALVE) \
    X(GetDescriptorSetHostMappingVALVE) \
    X(CreateMicromapEXT) \
    X(CmdBuildMicromapsEXT) \
    X(BuildMicromapsEXT) \
    X(DestroyMicromapEXT) \
    X(CmdCopyMicromapEXT) \
    X(CopyMicromapEXT) \
    X(CmdCopyMicromapToMemoryEXT) \
    X(CopyMicromapToMemoryEXT) \
    X(CmdCopyMemoryToMicromapEXT) \
    X(CopyMemoryToMicromapEXT) \
    X(CmdWriteMicromapsPropertiesEXT) \
    X(WriteMicromapsPropertiesEXT) \
    X(GetDeviceMicromapCompatibilityEXT) \
    X(GetMicromapBuildSizesEXT) \
    X(GetShaderModuleIdentifierEXT) \
    X(GetShaderModuleCreateInfoIdentifierEXT) \
    X(GetImageSubresourceLayout2) \
    X(GetPipelinePropertiesEXT) \
    X(CmdBindTileMemoryQCOM) \
    X(GetFramebufferTilePropertiesQCOM) \
    X(GetDynamicRenderingTilePropertiesQCOM) \
    X(GetPhysicalDeviceOpticalFlowImageFormatsNV) \
    X(CreateOpticalFlowSessionNV) \
    X(DestroyOpticalFlowSessionNV) \
    X(BindOpticalFlowSessionImageNV) \
    X(CmdOpticalFlowExecuteNV) \
    X(GetDeviceFaultInfoEXT) \
    X(CmdSetDepthBias2EXT) \
    X(ReleaseSwapchainImagesKHR) \
    X(GetDeviceImageSubresourceLayout) \
    X(MapMemory2) \
    X(UnmapMemory2) \
    X(CreateShadersEXT) \
    X(DestroyShaderEXT) \
    X(GetShaderBinaryDataEXT) \
    X(CmdBindShadersEXT) \
    X(SetSwapchainPresentTimingQueueSizeEXT) \
    X(GetSwapchainTimingPropertiesEXT) \
    X(GetSwapchainTimeDomainPropertiesEXT) \
    X(GetPastPresentationTimingEXT) \
    X(GetPhysicalDeviceCooperativeMatrixPropertiesKHR) \
    X(GetExecutionGraphPipelineScratchSizeAMDX) \
    X(GetExecutionGraphPipelineNodeIndexAMDX) \
    X(CreateExecutionGraphPipelinesAMDX) \
    X(CmdInitializeGraphScratchMemoryAMDX) \
    X(CmdDispatchGraphAMDX) \
    X(CmdDispatchGraphIndirectAMDX) \
    X(CmdDispatchGraphIndirectCountAMDX) \
    X(CmdBindDescriptorSets2) \
    X(CmdPushConstants2) \
    X(CmdPushDescriptorSet2) \
    X(CmdPushDescriptorSetWithTemplate2) \
    X(CmdSetDescriptorBufferOffsets2EXT) \
    X(CmdBindDescriptorBufferEmbeddedSamplers2EXT) \
    X(SetLatencySleepModeNV) \
    X(LatencySleepNV) \
    X(SetLatencyMarkerNV) \
    X(GetLatencyTimingsNV) \
    X(QueueNotifyOutOfBandNV) \
    X(CmdSetRenderingAttachmentLocations) \
    X(CmdSetRenderingInputAttachmentIndices) \
    X(CmdSetDepthClampRangeEXT) \
    X(GetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV) \
    X(GetPhysicalDeviceCooperativeVectorPropertiesNV) \
    X(ConvertCooperativeVectorMatrixNV) \
    X(CmdConvertCooperativeVectorMatrixNV) \
    X(CmdDispatchTileQCOM) \
    X(CmdBeginPerTileExecutionQCOM) \
    X(CmdEndPerTileExecutionQCOM) \
    X(CreateExternalComputeQueueNV) \
    X(DestroyExternalComputeQueueNV) \
    X(GetExternalComputeQueueDataNV) \
    X(CreateTensorARM) \
    X(DestroyTensorARM) \
    X(CreateTensorViewARM) \
    X(DestroyTensorViewARM) \
    X(GetTensorMemoryRequirementsARM) \
    X(BindTensorMemoryARM) \
    X(GetDeviceTensorMemoryRequirementsARM) \
    X(CmdCopyTensorARM) \
    X(GetTensorOpaqueCaptureDescriptorDataARM) \
    X(GetTensorViewOpaqueCaptureDescriptorDataARM) \
    X(GetPhysicalDeviceExternalTensorPropertiesARM) \
    X(CreateDataGraphPipelinesARM) \
    X(CreateDataGraphPipelineSessionARM) \
    X(GetDataGraphPipelineSessionBindPointRequirementsARM) \
    X(GetDataGraphPipelineSessionMemoryRequirementsARM) \
    X(BindDataGraphPipelineSessionMemoryARM) \
    X(DestroyDataGraphPipelineSessionARM) \
    X(CmdDispatchDataGraphARM) \
    X(GetDataGraphPipelineAvailablePropertiesARM) \
    X(GetDataGraphPipelinePropertiesARM) \
    X(GetPhysicalDeviceQueueFamilyDataGraphPropertiesARM) \
    X(GetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM) \
    X(EnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM) \
    X(CmdSetComputeOccupancyPriorityNV) \
    X(WriteSamplerDescriptorsEXT) \
    X(WriteResourceDescriptorsEXT) \
    X(CmdBindSamplerHeapEXT) \
    X(CmdBindResourceHeapEXT) \
    X(CmdPushDataEXT) \
    X(RegisterCustomBorderColorEXT) \
    X(UnregisterCustomBorderColorEXT) \
    X(GetImageOpaqueCaptureDataEXT) \
    X(GetPhysicalDeviceDescriptorSizeEXT) \
    X(GetTensorOpaqueCaptureDataARM)

// X(name, function, level, core version)
#define FUNCTION_NAMES(X) \
    X(vkAcquireDrmDisplayEXT, AcquireDrmDisplayEXT, INSTANCE, 0) \
    X(vkAcquireNextImage2KHR, AcquireNextImage2KHR, DEVICE, 0) \
    X(vkAcquireNextImageKHR, AcquireNextImageKHR, DEVICE, 0) \
    X(vkAcquirePerformanceConfigurationINTEL, AcquirePerformanceConfigurationINTEL, DEVICE, 0) \
    X(vkAcquireProfilingLockKHR, AcquireProfilingLockKHR, DEVICE, 0) \
    X(vkAllocateCommandBuffers, AllocateCommandBuffers, DEVICE, VK_API_VERSION_1_0) \
    X(vkAllocateDescriptorSets, AllocateDescriptorSets, DEVICE, VK_API_VERSION_1_0) \
    X(vkAllocateMemory, AllocateMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkAntiLagUpdateAMD, AntiLagUpdateAMD, DEVICE, 0) \
    X(vkBeginCommandBuffer, BeginCommandBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkBindAccelerationStructureMemoryNV, BindAccelerationStructureMemoryNV, DEVICE, 0) \
    X(vkBindBufferMemory, BindBufferMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkBindBufferMemory2, BindBufferMemory2, DEVICE, VK_API_VERSION_1_1) \
    X(vkBindBufferMemory2KHR, BindBufferMemory2, DEVICE, 0) \
    X(vkBindDataGraphPipelineSessionMemoryARM, BindDataGraphPipelineSessionMemoryARM, DEVICE, 0) \
    X(vkBindImageMemory, BindImageMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkBindImageMemory2, BindImageMemory2, DEVICE, VK_API_VERSION_1_1) \
    X(vkBindImageMemory2KHR, BindImageMemory2, DEVICE, 0) \
    X(vkBindOpticalFlowSessionImageNV, BindOpticalFlowSessionImageNV, DEVICE, 0) \
    X(vkBindTensorMemoryARM, BindTensorMemoryARM, DEVICE, 0) \
    X(vkBindVideoSessionMemoryKHR, BindVideoSessionMemoryKHR, DEVICE, 0) \
    X(vkBuildAccelerationStructuresKHR, BuildAccelerationStructuresKHR, DEVICE, 0) \
    X(vkBuildMicromapsEXT, BuildMicromapsEXT, DEVICE, 0) \
    X(vkCmdBeginConditionalRenderingEXT, CmdBeginConditionalRenderingEXT, DEVICE, 0) \
    X(vkCmdBeginCustomResolveEXT, CmdBeginCustomResolveEXT, DEVICE, 0) \
    X(vkCmdBeginDebugUtilsLabelEXT, CmdBeginDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkCmdBeginPerTileExecutionQCOM, CmdBeginPerTileExecutionQCOM, DEVICE, 0) \
    X(vkCmdBeginQuery, CmdBeginQuery, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBeginQueryIndexedEXT, CmdBeginQueryIndexedEXT, DEVICE, 0) \
    X(vkCmdBeginRenderPass, CmdBeginRenderPass, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBeginRenderPass2, CmdBeginRenderPass2, DEVICE, VK_API_VERSION_1_2) \
    X(vkCmdBeginRenderPass2KHR, CmdBeginRenderPass2, DEVICE, 0) \
    X(vkCmdBeginRendering, CmdBeginRendering, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdBeginRenderingKHR, CmdBeginRendering, DEVICE, 0) \
    X(vkCmdBeginTransformFeedbackEXT, CmdBeginTransformFeedbackEXT, DEVICE, 0) \
    X(vkCmdBeginVideoCodingKHR, CmdBeginVideoCodingKHR, DEVICE, 0) \
    X(vkCmdBindDescriptorBufferEmbeddedSamplers2EXT, CmdBindDescriptorBufferEmbeddedSamplers2EXT, DEVICE, 0) \
    X(vkCmdBindDescriptorBufferEmbeddedSamplersEXT, CmdBindDescriptorBufferEmbeddedSamplersEXT, DEVICE, 0) \
    X(vkCmdBindDescriptorBuffersEXT, CmdBindDescriptorBuffersEXT, DEVICE, 0) \
    X(vkCmdBindDescriptorSets, CmdBindDescriptorSets, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBindDescriptorSets2, CmdBindDescriptorSets2, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdBindDescriptorSets2KHR, CmdBindDescriptorSets2, DEVICE, 0) \
    X(vkCmdBindIndexBuffer, CmdBindIndexBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBindIndexBuffer2, CmdBindIndexBuffer2, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdBindIndexBuffer2KHR, CmdBindIndexBuffer2, DEVICE, 0) \
    X(vkCmdBindInvocationMaskHUAWEI, CmdBindInvocationMaskHUAWEI, DEVICE, 0) \
    X(vkCmdBindPipeline, CmdBindPipeline, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBindPipelineShaderGroupNV, CmdBindPipelineShaderGroupNV, DEVICE, 0) \
    X(vkCmdBindResourceHeapEXT, CmdBindResourceHeapEXT, DEVICE, 0) \
    X(vkCmdBindSamplerHeapEXT, CmdBindSamplerHeapEXT, DEVICE, 0) \
    X(vkCmdBindShadersEXT, CmdBindShadersEXT, DEVICE, 0) \
    X(vkCmdBindShadingRateImageNV, CmdBindShadingRateImageNV, DEVICE, 0) \
    X(vkCmdBindTileMemoryQCOM, CmdBindTileMemoryQCOM, DEVICE, 0) \
    X(vkCmdBindTransformFeedbackBuffersEXT, CmdBindTransformFeedbackBuffersEXT, DEVICE, 0) \
    X(vkCmdBindVertexBuffers, CmdBindVertexBuffers, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBindVertexBuffers2, CmdBindVertexBuffers2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdBindVertexBuffers2EXT, CmdBindVertexBuffers2, DEVICE, 0) \
    X(vkCmdBlitImage, CmdBlitImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdBlitImage2, CmdBlitImage2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdBlitImage2KHR, CmdBlitImage2, DEVICE, 0) \
    X(vkCmdBuildAccelerationStructureNV, CmdBuildAccelerationStructureNV, DEVICE, 0) \
    X(vkCmdBuildAccelerationStructuresIndirectKHR, CmdBuildAccelerationStructuresIndirectKHR, DEVICE, 0) \
    X(vkCmdBuildAccelerationStructuresKHR, CmdBuildAccelerationStructuresKHR, DEVICE, 0) \
    X(vkCmdBuildClusterAccelerationStructureIndirectNV, CmdBuildClusterAccelerationStructureIndirectNV, DEVICE, 0) \
    X(vkCmdBuildMicromapsEXT, CmdBuildMicromapsEXT, DEVICE, 0) \
    X(vkCmdBuildPartitionedAccelerationStructuresNV, CmdBuildPartitionedAccelerationStructuresNV, DEVICE, 0) \
    X(vkCmdClearAttachments, CmdClearAttachments, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdClearColorImage, CmdClearColorImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdClearDepthStencilImage, CmdClearDepthStencilImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdControlVideoCodingKHR, CmdControlVideoCodingKHR, DEVICE, 0) \
    X(vkCmdConvertCooperativeVectorMatrixNV, CmdConvertCooperativeVectorMatrixNV, DEVICE, 0) \
    X(vkCmdCopyAccelerationStructureKHR, CmdCopyAccelerationStructureKHR, DEVICE, 0) \
    X(vkCmdCopyAccelerationStructureNV, CmdCopyAccelerationStructureNV, DEVICE, 0) \
    X(vkCmdCopyAccelerationStructureToMemoryKHR, CmdCopyAccelerationStructureToMemoryKHR, DEVICE, 0) \
    X(vkCmdCopyBuffer, CmdCopyBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdCopyBuffer2, CmdCopyBuffer2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdCopyBuffer2KHR, CmdCopyBuffer2, DEVICE, 0) \
    X(vkCmdCopyBufferToImage, CmdCopyBufferToImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdCopyBufferToImage2, CmdCopyBufferToImage2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdCopyBufferToImage2KHR, CmdCopyBufferToImage2, DEVICE, 0) \
    X(vkCmdCopyImage, CmdCopyImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdCopyImage2, CmdCopyImage2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdCopyImage2KHR, CmdCopyImage2, DEVICE, 0) \
    X(vkCmdCopyImageToBuffer, CmdCopyImageToBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdCopyImageToBuffer2, CmdCopyImageToBuffer2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdCopyImageToBuffer2KHR, CmdCopyImageToBuffer2, DEVICE, 0) \
    X(vkCmdCopyMemoryIndirectKHR, CmdCopyMemoryIndirectKHR, DEVICE, 0) \
    X(vkCmdCopyMemoryIndirectNV, CmdCopyMemoryIndirectNV, DEVICE, 0) \
    X(vkCmdCopyMemoryToAccelerationStructureKHR, CmdCopyMemoryToAccelerationStructureKHR, DEVICE, 0) \
    X(vkCmdCopyMemoryToImageIndirectKHR, CmdCopyMemoryToImageIndirectKHR, DEVICE, 0) \
    X(vkCmdCopyMemoryToImageIndirectNV, CmdCopyMemoryToImageIndirectNV, DEVICE, 0) \
    X(vkCmdCopyMemoryToMicromapEXT, CmdCopyMemoryToMicromapEXT, DEVICE, 0) \
    X(vkCmdCopyMicromapEXT, CmdCopyMicromapEXT, DEVICE, 0) \
    X(vkCmdCopyMicromapToMemoryEXT, CmdCopyMicromapToMemoryEXT, DEVICE, 0) \
    X(vkCmdCopyQueryPoolResults, CmdCopyQueryPoolResults, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdCopyTensorARM, CmdCopyTensorARM, DEVICE, 0) \
    X(vkCmdCuLaunchKernelNVX, CmdCuLaunchKernelNVX, DEVICE, 0) \
    X(vkCmdCudaLaunchKernelNV, CmdCudaLaunchKernelNV, DEVICE, 0) \
    X(vkCmdDebugMarkerBeginEXT, CmdDebugMarkerBeginEXT, DEVICE, 0) \
    X(vkCmdDebugMarkerEndEXT, CmdDebugMarkerEndEXT, DEVICE, 0) \
    X(vkCmdDebugMarkerInsertEXT, CmdDebugMarkerInsertEXT, DEVICE, 0) \
    X(vkCmdDecodeVideoKHR, CmdDecodeVideoKHR, DEVICE, 0) \
    X(vkCmdDecompressMemoryEXT, CmdDecompressMemoryEXT, DEVICE, 0) \
    X(vkCmdDecompressMemoryIndirectCountEXT, CmdDecompressMemoryIndirectCountEXT, DEVICE, 0) \
    X(vkCmdDecompressMemoryIndirectCountNV, CmdDecompressMemoryIndirectCountNV, DEVICE, 0) \
    X(vkCmdDecompressMemoryNV, CmdDecompressMemoryNV, DEVICE, 0) \
    X(vkCmdDispatch, CmdDispatch, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDispatchBase, CmdDispatchBase, DEVICE, VK_API_VERSION_1_1) \
    X(vkCmdDispatchBaseKHR, CmdDispatchBase, DEVICE, 0) \
    X(vkCmdDispatchDataGraphARM, CmdDispatchDataGraphARM, DEVICE, 0) \
    X(vkCmdDispatchGraphAMDX, CmdDispatchGraphAMDX, DEVICE, 0) \
    X(vkCmdDispatchGraphIndirectAMDX, CmdDispatchGraphIndirectAMDX, DEVICE, 0) \
    X(vkCmdDispatchGraphIndirectCountAMDX, CmdDispatchGraphIndirectCountAMDX, DEVICE, 0) \
    X(vkCmdDispatchIndirect, CmdDispatchIndirect, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDispatchTileQCOM, CmdDispatchTileQCOM, DEVICE, 0) \
    X(vkCmdDraw, CmdDraw, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDrawClusterHUAWEI, CmdDrawClusterHUAWEI, DEVICE, 0) \
    X(vkCmdDrawClusterIndirectHUAWEI, CmdDrawClusterIndirectHUAWEI, DEVICE, 0) \
    X(vkCmdDrawIndexed, CmdDrawIndexed, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDrawIndexedIndirect, CmdDrawIndexedIndirect, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDrawIndexedIndirectCount, CmdDrawIndexedIndirectCount, DEVICE, VK_API_VERSION_1_2) \
    X(vkCmdDrawIndexedIndirectCountAMD, CmdDrawIndexedIndirectCount, DEVICE, 0) \
    X(vkCmdDrawIndexedIndirectCountKHR, CmdDrawIndexedIndirectCount, DEVICE, 0) \
    X(vkCmdDrawIndirect, CmdDrawIndirect, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdDrawIndirectByteCountEXT, CmdDrawIndirectByteCountEXT, DEVICE, 0) \
    X(vkCmdDrawIndirectCount, CmdDrawIndirectCount, DEVICE, VK_API_VERSION_1_2) \
    X(vkCmdDrawIndirectCountAMD, CmdDrawIndirectCount, DEVICE, 0) \
    X(vkCmdDrawIndirectCountKHR, CmdDrawIndirectCount, DEVICE, 0) \
    X(vkCmdDrawMeshTasksEXT, CmdDrawMeshTasksEXT, DEVICE, 0) \
    X(vkCmdDrawMeshTasksIndirectCountEXT, CmdDrawMeshTasksIndirectCountEXT, DEVICE, 0) \
    X(vkCmdDrawMeshTasksIndirectCountNV, CmdDrawMeshTasksIndirectCountNV, DEVICE, 0) \
    X(vkCmdDrawMeshTasksIndirectEXT, CmdDrawMeshTasksIndirectEXT, DEVICE, 0) \
    X(vkCmdDrawMeshTasksIndirectNV, CmdDrawMeshTasksIndirectNV, DEVICE, 0) \
    X(vkCmdDrawMeshTasksNV, CmdDrawMeshTasksNV, DEVICE, 0) \
    X(vkCmdDrawMultiEXT, CmdDrawMultiEXT, DEVICE, 0) \
    X(vkCmdDrawMultiIndexedEXT, CmdDrawMultiIndexedEXT, DEVICE, 0) \
    X(vkCmdEncodeVideoKHR, CmdEncodeVideoKHR, DEVICE, 0) \
    X(vkCmdEndConditionalRenderingEXT, CmdEndConditionalRenderingEXT, DEVICE, 0) \
    X(vkCmdEndDebugUtilsLabelEXT, CmdEndDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkCmdEndPerTileExecutionQCOM, CmdEndPerTileExecutionQCOM, DEVICE, 0) \
    X(vkCmdEndQuery, CmdEndQuery, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdEndQueryIndexedEXT, CmdEndQueryIndexedEXT, DEVICE, 0) \
    X(vkCmdEndRenderPass, CmdEndRenderPass, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdEndRenderPass2, CmdEndRenderPass2, DEVICE, VK_API_VERSION_1_2) \
    X(vkCmdEndRenderPass2KHR, CmdEndRenderPass2, DEVICE, 0) \
    X(vkCmdEndRendering, CmdEndRendering, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdEndRendering2EXT, CmdEndRendering2KHR, DEVICE, 0) \
    X(vkCmdEndRendering2KHR, CmdEndRendering2KHR, DEVICE, 0) \
    X(vkCmdEndRenderingKHR, CmdEndRendering, DEVICE, 0) \
    X(vkCmdEndTransformFeedbackEXT, CmdEndTransformFeedbackEXT, DEVICE, 0) \
    X(vkCmdEndVideoCodingKHR, CmdEndVideoCodingKHR, DEVICE, 0) \
    X(vkCmdExecuteCommands, CmdExecuteCommands, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdExecuteGeneratedCommandsEXT, CmdExecuteGeneratedCommandsEXT, DEVICE, 0) \
    X(vkCmdExecuteGeneratedCommandsNV, CmdExecuteGeneratedCommandsNV, DEVICE, 0) \
    X(vkCmdFillBuffer, CmdFillBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdInitializeGraphScratchMemoryAMDX, CmdInitializeGraphScratchMemoryAMDX, DEVICE, 0) \
    X(vkCmdInsertDebugUtilsLabelEXT, CmdInsertDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkCmdNextSubpass, CmdNextSubpass, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdNextSubpass2, CmdNextSubpass2, DEVICE, VK_API_VERSION_1_2) \
    X(vkCmdNextSubpass2KHR, CmdNextSubpass2, DEVICE, 0) \
    X(vkCmdOpticalFlowExecuteNV, CmdOpticalFlowExecuteNV, DEVICE, 0) \
    X(vkCmdPipelineBarrier, CmdPipelineBarrier, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdPipelineBarrier2, CmdPipelineBarrier2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdPipelineBarrier2KHR, CmdPipelineBarrier2, DEVICE, 0) \
    X(vkCmdPreprocessGeneratedCommandsEXT, CmdPreprocessGeneratedCommandsEXT, DEVICE, 0) \
    X(vkCmdPreprocessGeneratedCommandsNV, CmdPreprocessGeneratedCommandsNV, DEVICE, 0) \
    X(vkCmdPushConstants, CmdPushConstants, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdPushConstants2, CmdPushConstants2, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdPushConstants2KHR, CmdPushConstants2, DEVICE, 0) \
    X(vkCmdPushDataEXT, CmdPushDataEXT, DEVICE, 0) \
    X(vkCmdPushDescriptorSet, CmdPushDescriptorSet, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdPushDescriptorSet2, CmdPushDescriptorSet2, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdPushDescriptorSet2KHR, CmdPushDescriptorSet2, DEVICE, 0) \
    X(vkCmdPushDescriptorSetKHR, CmdPushDescriptorSet, DEVICE, 0) \
    X(vkCmdPushDescriptorSetWithTemplate, CmdPushDescriptorSetWithTemplate, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdPushDescriptorSetWithTemplate2, CmdPushDescriptorSetWithTemplate2, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdPushDescriptorSetWithTemplate2KHR, CmdPushDescriptorSetWithTemplate2, DEVICE, 0) \
    X(vkCmdPushDescriptorSetWithTemplateKHR, CmdPushDescriptorSetWithTemplate, DEVICE, 0) \
    X(vkCmdResetEvent, CmdResetEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdResetEvent2, CmdResetEvent2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdResetEvent2KHR, CmdResetEvent2, DEVICE, 0) \
    X(vkCmdResetQueryPool, CmdResetQueryPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdResolveImage, CmdResolveImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdResolveImage2, CmdResolveImage2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdResolveImage2KHR, CmdResolveImage2, DEVICE, 0) \
    X(vkCmdSetAlphaToCoverageEnableEXT, CmdSetAlphaToCoverageEnableEXT, DEVICE, 0) \
    X(vkCmdSetAlphaToOneEnableEXT, CmdSetAlphaToOneEnableEXT, DEVICE, 0) \
    X(vkCmdSetAttachmentFeedbackLoopEnableEXT, CmdSetAttachmentFeedbackLoopEnableEXT, DEVICE, 0) \
    X(vkCmdSetBlendConstants, CmdSetBlendConstants, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetCheckpointNV, CmdSetCheckpointNV, DEVICE, 0) \
    X(vkCmdSetCoarseSampleOrderNV, CmdSetCoarseSampleOrderNV, DEVICE, 0) \
    X(vkCmdSetColorBlendAdvancedEXT, CmdSetColorBlendAdvancedEXT, DEVICE, 0) \
    X(vkCmdSetColorBlendEnableEXT, CmdSetColorBlendEnableEXT, DEVICE, 0) \
    X(vkCmdSetColorBlendEquationEXT, CmdSetColorBlendEquationEXT, DEVICE, 0) \
    X(vkCmdSetColorWriteEnableEXT, CmdSetColorWriteEnableEXT, DEVICE, 0) \
    X(vkCmdSetColorWriteMaskEXT, CmdSetColorWriteMaskEXT, DEVICE, 0) \
    X(vkCmdSetComputeOccupancyPriorityNV, CmdSetComputeOccupancyPriorityNV, DEVICE, 0) \
    X(vkCmdSetConservativeRasterizationModeEXT, CmdSetConservativeRasterizationModeEXT, DEVICE, 0) \
    X(vkCmdSetCoverageModulationModeNV, CmdSetCoverageModulationModeNV, DEVICE, 0) \
    X(vkCmdSetCoverageModulationTableEnableNV, CmdSetCoverageModulationTableEnableNV, DEVICE, 0) \
    X(vkCmdSetCoverageModulationTableNV, CmdSetCoverageModulationTableNV, DEVICE, 0) \
    X(vkCmdSetCoverageReductionModeNV, CmdSetCoverageReductionModeNV, DEVICE, 0) \
    X(vkCmdSetCoverageToColorEnableNV, CmdSetCoverageToColorEnableNV, DEVICE, 0) \
    X(vkCmdSetCoverageToColorLocationNV, CmdSetCoverageToColorLocationNV, DEVICE, 0) \
    X(vkCmdSetCullMode, CmdSetCullMode, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetCullModeEXT, CmdSetCullMode, DEVICE, 0) \
    X(vkCmdSetDepthBias, CmdSetDepthBias, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetDepthBias2EXT, CmdSetDepthBias2EXT, DEVICE, 0) \
    X(vkCmdSetDepthBiasEnable, CmdSetDepthBiasEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetDepthBiasEnableEXT, CmdSetDepthBiasEnable, DEVICE, 0) \
    X(vkCmdSetDepthBounds, CmdSetDepthBounds, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetDepthBoundsTestEnable, CmdSetDepthBoundsTestEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetDepthBoundsTestEnableEXT, CmdSetDepthBoundsTestEnable, DEVICE, 0) \
    X(vkCmdSetDepthClampEnableEXT, CmdSetDepthClampEnableEXT, DEVICE, 0) \
    X(vkCmdSetDepthClampRangeEXT, CmdSetDepthClampRangeEXT, DEVICE, 0) \
    X(vkCmdSetDepthClipEnableEXT, CmdSetDepthClipEnableEXT, DEVICE, 0) \
    X(vkCmdSetDepthClipNegativeOneToOneEXT, CmdSetDepthClipNegativeOneToOneEXT, DEVICE, 0) \
    X(vkCmdSetDepthCompareOp, CmdSetDepthCompareOp, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetDepthCompareOpEXT, CmdSetDepthCompareOp, DEVICE, 0) \
    X(vkCmdSetDepthTestEnable, CmdSetDepthTestEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetDepthTestEnableEXT, CmdSetDepthTestEnable, DEVICE, 0) \
    X(vkCmdSetDepthWriteEnable, CmdSetDepthWriteEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetDepthWriteEnableEXT, CmdSetDepthWriteEnable, DEVICE, 0) \
    X(vkCmdSetDescriptorBufferOffsets2EXT, CmdSetDescriptorBufferOffsets2EXT, DEVICE, 0) \
    X(vkCmdSetDescriptorBufferOffsetsEXT, CmdSetDescriptorBufferOffsetsEXT, DEVICE, 0) \
    X(vkCmdSetDeviceMask, CmdSetDeviceMask, DEVICE, VK_API_VERSION_1_1) \
    X(vkCmdSetDeviceMaskKHR, CmdSetDeviceMask, DEVICE, 0) \
    X(vkCmdSetDiscardRectangleEXT, CmdSetDiscardRectangleEXT, DEVICE, 0) \
    X(vkCmdSetDiscardRectangleEnableEXT, CmdSetDiscardRectangleEnableEXT, DEVICE, 0) \
    X(vkCmdSetDiscardRectangleModeEXT, CmdSetDiscardRectangleModeEXT, DEVICE, 0) \
    X(vkCmdSetEvent, CmdSetEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetEvent2, CmdSetEvent2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetEvent2KHR, CmdSetEvent2, DEVICE, 0) \
    X(vkCmdSetExclusiveScissorEnableNV, CmdSetExclusiveScissorEnableNV, DEVICE, 0) \
    X(vkCmdSetExclusiveScissorNV, CmdSetExclusiveScissorNV, DEVICE, 0) \
    X(vkCmdSetExtraPrimitiveOverestimationSizeEXT, CmdSetExtraPrimitiveOverestimationSizeEXT, DEVICE, 0) \
    X(vkCmdSetFragmentShadingRateEnumNV, CmdSetFragmentShadingRateEnumNV, DEVICE, 0) \
    X(vkCmdSetFragmentShadingRateKHR, CmdSetFragmentShadingRateKHR, DEVICE, 0) \
    X(vkCmdSetFrontFace, CmdSetFrontFace, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetFrontFaceEXT, CmdSetFrontFace, DEVICE, 0) \
    X(vkCmdSetLineRasterizationModeEXT, CmdSetLineRasterizationModeEXT, DEVICE, 0) \
    X(vkCmdSetLineStipple, CmdSetLineStipple, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdSetLineStippleEXT, CmdSetLineStipple, DEVICE, 0) \
    X(vkCmdSetLineStippleEnableEXT, CmdSetLineStippleEnableEXT, DEVICE, 0) \
    X(vkCmdSetLineStippleKHR, CmdSetLineStipple, DEVICE, 0) \
    X(vkCmdSetLineWidth, CmdSetLineWidth, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetLogicOpEXT, CmdSetLogicOpEXT, DEVICE, 0) \
    X(vkCmdSetLogicOpEnableEXT, CmdSetLogicOpEnableEXT, DEVICE, 0) \
    X(vkCmdSetPatchControlPointsEXT, CmdSetPatchControlPointsEXT, DEVICE, 0) \
    X(vkCmdSetPerformanceMarkerINTEL, CmdSetPerformanceMarkerINTEL, DEVICE, 0) \
    X(vkCmdSetPerformanceOverrideINTEL, CmdSetPerformanceOverrideINTEL, DEVICE, 0) \
    X(vkCmdSetPerformanceStreamMarkerINTEL, CmdSetPerformanceStreamMarkerINTEL, DEVICE, 0) \
    X(vkCmdSetPolygonModeEXT, CmdSetPolygonModeEXT, DEVICE, 0) \
    X(vkCmdSetPrimitiveRestartEnable, CmdSetPrimitiveRestartEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetPrimitiveRestartEnableEXT, CmdSetPrimitiveRestartEnable, DEVICE, 0) \
    X(vkCmdSetPrimitiveTopology, CmdSetPrimitiveTopology, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetPrimitiveTopologyEXT, CmdSetPrimitiveTopology, DEVICE, 0) \
    X(vkCmdSetProvokingVertexModeEXT, CmdSetProvokingVertexModeEXT, DEVICE, 0) \
    X(vkCmdSetRasterizationSamplesEXT, CmdSetRasterizationSamplesEXT, DEVICE, 0) \
    X(vkCmdSetRasterizationStreamEXT, CmdSetRasterizationStreamEXT, DEVICE, 0) \
    X(vkCmdSetRasterizerDiscardEnable, CmdSetRasterizerDiscardEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetRasterizerDiscardEnableEXT, CmdSetRasterizerDiscardEnable, DEVICE, 0) \
    X(vkCmdSetRayTracingPipelineStackSizeKHR, CmdSetRayTracingPipelineStackSizeKHR, DEVICE, 0) \
    X(vkCmdSetRenderingAttachmentLocations, CmdSetRenderingAttachmentLocations, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdSetRenderingAttachmentLocationsKHR, CmdSetRenderingAttachmentLocations, DEVICE, 0) \
    X(vkCmdSetRenderingInputAttachmentIndices, CmdSetRenderingInputAttachmentIndices, DEVICE, VK_API_VERSION_1_4) \
    X(vkCmdSetRenderingInputAttachmentIndicesKHR, CmdSetRenderingInputAttachmentIndices, DEVICE, 0) \
    X(vkCmdSetRepresentativeFragmentTestEnableNV, CmdSetRepresentativeFragmentTestEnableNV, DEVICE, 0) \
    X(vkCmdSetSampleLocationsEXT, CmdSetSampleLocationsEXT, DEVICE, 0) \
    X(vkCmdSetSampleLocationsEnableEXT, CmdSetSampleLocationsEnableEXT, DEVICE, 0) \
    X(vkCmdSetSampleMaskEXT, CmdSetSampleMaskEXT, DEVICE, 0) \
    X(vkCmdSetScissor, CmdSetScissor, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetScissorWithCount, CmdSetScissorWithCount, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetScissorWithCountEXT, CmdSetScissorWithCount, DEVICE, 0) \
    X(vkCmdSetShadingRateImageEnableNV, CmdSetShadingRateImageEnableNV, DEVICE, 0) \
    X(vkCmdSetStencilCompareMask, CmdSetStencilCompareMask, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetStencilOp, CmdSetStencilOp, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetStencilOpEXT, CmdSetStencilOp, DEVICE, 0) \
    X(vkCmdSetStencilReference, CmdSetStencilReference, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetStencilTestEnable, CmdSetStencilTestEnable, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetStencilTestEnableEXT, CmdSetStencilTestEnable, DEVICE, 0) \
    X(vkCmdSetStencilWriteMask, CmdSetStencilWriteMask, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetTessellationDomainOriginEXT, CmdSetTessellationDomainOriginEXT, DEVICE, 0) \
    X(vkCmdSetVertexInputEXT, CmdSetVertexInputEXT, DEVICE, 0) \
    X(vkCmdSetViewport, CmdSetViewport, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdSetViewportShadingRatePaletteNV, CmdSetViewportShadingRatePaletteNV, DEVICE, 0) \
    X(vkCmdSetViewportSwizzleNV, CmdSetViewportSwizzleNV, DEVICE, 0) \
    X(vkCmdSetViewportWScalingEnableNV, CmdSetViewportWScalingEnableNV, DEVICE, 0) \
    X(vkCmdSetViewportWScalingNV, CmdSetViewportWScalingNV, DEVICE, 0) \
    X(vkCmdSetViewportWithCount, CmdSetViewportWithCount, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdSetViewportWithCountEXT, CmdSetViewportWithCount, DEVICE, 0) \
    X(vkCmdSubpassShadingHUAWEI, CmdSubpassShadingHUAWEI, DEVICE, 0) \
    X(vkCmdTraceRaysIndirect2KHR, CmdTraceRaysIndirect2KHR, DEVICE, 0) \
    X(vkCmdTraceRaysIndirectKHR, CmdTraceRaysIndirectKHR, DEVICE, 0) \
    X(vkCmdTraceRaysKHR, CmdTraceRaysKHR, DEVICE, 0) \
    X(vkCmdTraceRaysNV, CmdTraceRaysNV, DEVICE, 0) \
    X(vkCmdUpdateBuffer, CmdUpdateBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdUpdatePipelineIndirectBufferNV, CmdUpdatePipelineIndirectBufferNV, DEVICE, 0) \
    X(vkCmdWaitEvents, CmdWaitEvents, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdWaitEvents2, CmdWaitEvents2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdWaitEvents2KHR, CmdWaitEvents2, DEVICE, 0) \
    X(vkCmdWriteAccelerationStructuresPropertiesKHR, CmdWriteAccelerationStructuresPropertiesKHR, DEVICE, 0) \
    X(vkCmdWriteAccelerationStructuresPropertiesNV, CmdWriteAccelerationStructuresPropertiesNV, DEVICE, 0) \
    X(vkCmdWriteBufferMarker2AMD, CmdWriteBufferMarker2AMD, DEVICE, 0) \
    X(vkCmdWriteBufferMarkerAMD, CmdWriteBufferMarkerAMD, DEVICE, 0) \
    X(vkCmdWriteMicromapsPropertiesEXT, CmdWriteMicromapsPropertiesEXT, DEVICE, 0) \
    X(vkCmdWriteTimestamp, CmdWriteTimestamp, DEVICE, VK_API_VERSION_1_0) \
    X(vkCmdWriteTimestamp2, CmdWriteTimestamp2, DEVICE, VK_API_VERSION_1_3) \
    X(vkCmdWriteTimestamp2KHR, CmdWriteTimestamp2, DEVICE, 0) \
    X(vkCompileDeferredNV, CompileDeferredNV, DEVICE, 0) \
    X(vkConvertCooperativeVectorMatrixNV, ConvertCooperativeVectorMatrixNV, DEVICE, 0) \
    X(vkCopyAccelerationStructureKHR, CopyAccelerationStructureKHR, DEVICE, 0) \
    X(vkCopyAccelerationStructureToMemoryKHR, CopyAccelerationStructureToMemoryKHR, DEVICE, 0) \
    X(vkCopyImageToImage, CopyImageToImage, DEVICE, VK_API_VERSION_1_4) \
    X(vkCopyImageToImageEXT, CopyImageToImage, DEVICE, 0) \
    X(vkCopyImageToMemory, CopyImageToMemory, DEVICE, VK_API_VERSION_1_4) \
    X(vkCopyImageToMemoryEXT, CopyImageToMemory, DEVICE, 0) \
    X(vkCopyMemoryToAccelerationStructureKHR, CopyMemoryToAccelerationStructureKHR, DEVICE, 0) \
    X(vkCopyMemoryToImage, CopyMemoryToImage, DEVICE, VK_API_VERSION_1_4) \
    X(vkCopyMemoryToImageEXT, CopyMemoryToImage, DEVICE, 0) \
    X(vkCopyMemoryToMicromapEXT, CopyMemoryToMicromapEXT, DEVICE, 0) \
    X(vkCopyMicromapEXT, CopyMicromapEXT, DEVICE, 0) \
    X(vkCopyMicromapToMemoryEXT, CopyMicromapToMemoryEXT, DEVICE, 0) \
    X(vkCreateAccelerationStructureKHR, CreateAccelerationStructureKHR, DEVICE, 0) \
    X(vkCreateAccelerationStructureNV, CreateAccelerationStructureNV, DEVICE, 0) \
    X(vkCreateBuffer, CreateBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateBufferView, CreateBufferView, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateCommandPool, CreateCommandPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateComputePipelines, CreateComputePipelines, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateCuFunctionNVX, CreateCuFunctionNVX, DEVICE, 0) \
    X(vkCreateCuModuleNVX, CreateCuModuleNVX, DEVICE, 0) \
    X(vkCreateCudaFunctionNV, CreateCudaFunctionNV, DEVICE, 0) \
    X(vkCreateCudaModuleNV, CreateCudaModuleNV, DEVICE, 0) \
    X(vkCreateDataGraphPipelineSessionARM, CreateDataGraphPipelineSessionARM, DEVICE, 0) \
    X(vkCreateDataGraphPipelinesARM, CreateDataGraphPipelinesARM, DEVICE, 0) \
    X(vkCreateDebugReportCallbackEXT, CreateDebugReportCallbackEXT, INSTANCE, 0) \
    X(vkCreateDebugUtilsMessengerEXT, CreateDebugUtilsMessengerEXT, INSTANCE, 0) \
    X(vkCreateDeferredOperationKHR, CreateDeferredOperationKHR, DEVICE, 0) \
    X(vkCreateDescriptorPool, CreateDescriptorPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateDescriptorSetLayout, CreateDescriptorSetLayout, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateDescriptorUpdateTemplate, CreateDescriptorUpdateTemplate, DEVICE, VK_API_VERSION_1_1) \
    X(vkCreateDescriptorUpdateTemplateKHR, CreateDescriptorUpdateTemplate, DEVICE, 0) \
    X(vkCreateDevice, CreateDevice, INSTANCE, VK_API_VERSION_1_0) \
    X(vkCreateDisplayModeKHR, CreateDisplayModeKHR, INSTANCE, 0) \
    X(vkCreateDisplayPlaneSurfaceKHR, CreateDisplayPlaneSurfaceKHR, INSTANCE, 0) \
    X(vkCreateEvent, CreateEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateExecutionGraphPipelinesAMDX, CreateExecutionGraphPipelinesAMDX, DEVICE, 0) \
    X(vkCreateExternalComputeQueueNV, CreateExternalComputeQueueNV, DEVICE, 0) \
    X(vkCreateFence, CreateFence, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateFramebuffer, CreateFramebuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateGraphicsPipelines, CreateGraphicsPipelines, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateHeadlessSurfaceEXT, CreateHeadlessSurfaceEXT, INSTANCE, 0) \
    X(vkCreateImage, CreateImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateImageView, CreateImageView, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateIndirectCommandsLayoutEXT, CreateIndirectCommandsLayoutEXT, DEVICE, 0) \
    X(vkCreateIndirectCommandsLayoutNV, CreateIndirectCommandsLayoutNV, DEVICE, 0) \
    X(vkCreateIndirectExecutionSetEXT, CreateIndirectExecutionSetEXT, DEVICE, 0) \
    X(vkCreateInstance, CreateInstance, INSTANCE, VK_API_VERSION_1_0) \
    X(vkCreateMicromapEXT, CreateMicromapEXT, DEVICE, 0) \
    X(vkCreateOpticalFlowSessionNV, CreateOpticalFlowSessionNV, DEVICE, 0) \
    X(vkCreatePipelineBinariesKHR, CreatePipelineBinariesKHR, DEVICE, 0) \
    X(vkCreatePipelineCache, CreatePipelineCache, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreatePipelineLayout, CreatePipelineLayout, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreatePrivateDataSlot, CreatePrivateDataSlot, DEVICE, VK_API_VERSION_1_3) \
    X(vkCreatePrivateDataSlotEXT, CreatePrivateDataSlot, DEVICE, 0) \
    X(vkCreateQueryPool, CreateQueryPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateRayTracingPipelinesKHR, CreateRayTracingPipelinesKHR, DEVICE, 0) \
    X(vkCreateRayTracingPipelinesNV, CreateRayTracingPipelinesNV, DEVICE, 0) \
    X(vkCreateRenderPass, CreateRenderPass, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateRenderPass2, CreateRenderPass2, DEVICE, VK_API_VERSION_1_2) \
    X(vkCreateRenderPass2KHR, CreateRenderPass2, DEVICE, 0) \
    X(vkCreateSampler, CreateSampler, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateSamplerYcbcrConversion, CreateSamplerYcbcrConversion, DEVICE, VK_API_VERSION_1_1) \
    X(vkCreateSamplerYcbcrConversionKHR, CreateSamplerYcbcrConversion, DEVICE, 0) \
    X(vkCreateSemaphore, CreateSemaphore, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateShaderModule, CreateShaderModule, DEVICE, VK_API_VERSION_1_0) \
    X(vkCreateShadersEXT, CreateShadersEXT, DEVICE, 0) \
    X(vkCreateSharedSwapchainsKHR, CreateSharedSwapchainsKHR, DEVICE, 0) \
    X(vkCreateSwapchainKHR, CreateSwapchainKHR, DEVICE, 0) \
    X(vkCreateTensorARM, CreateTensorARM, DEVICE, 0) \
    X(vkCreateTensorViewARM, CreateTensorViewARM, DEVICE, 0) \
    X(vkCreateValidationCacheEXT, CreateValidationCacheEXT, DEVICE, 0) \
    X(vkCreateVideoSessionKHR, CreateVideoSessionKHR, DEVICE, 0) \
    X(vkCreateVideoSessionParametersKHR, CreateVideoSessionParametersKHR, DEVICE, 0) \
    X(vkDebugMarkerSetObjectNameEXT, DebugMarkerSetObjectNameEXT, DEVICE, 0) \
    X(vkDebugMarkerSetObjectTagEXT, DebugMarkerSetObjectTagEXT, DEVICE, 0) \
    X(vkDebugReportMessageEXT, DebugReportMessageEXT, INSTANCE, 0) \
    X(vkDeferredOperationJoinKHR, DeferredOperationJoinKHR, DEVICE, 0) \
    X(vkDestroyAccelerationStructureKHR, DestroyAccelerationStructureKHR, DEVICE, 0) \
    X(vkDestroyAccelerationStructureNV, DestroyAccelerationStructureNV, DEVICE, 0) \
    X(vkDestroyBuffer, DestroyBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyBufferView, DestroyBufferView, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyCommandPool, DestroyCommandPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyCuFunctionNVX, DestroyCuFunctionNVX, DEVICE, 0) \
    X(vkDestroyCuModuleNVX, DestroyCuModuleNVX, DEVICE, 0) \
    X(vkDestroyCudaFunctionNV, DestroyCudaFunctionNV, DEVICE, 0) \
    X(vkDestroyCudaModuleNV, DestroyCudaModuleNV, DEVICE, 0) \
    X(vkDestroyDataGraphPipelineSessionARM, DestroyDataGraphPipelineSessionARM, DEVICE, 0) \
    X(vkDestroyDebugReportCallbackEXT, DestroyDebugReportCallbackEXT, INSTANCE, 0) \
    X(vkDestroyDebugUtilsMessengerEXT, DestroyDebugUtilsMessengerEXT, INSTANCE, 0) \
    X(vkDestroyDeferredOperationKHR, DestroyDeferredOperationKHR, DEVICE, 0) \
    X(vkDestroyDescriptorPool, DestroyDescriptorPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyDescriptorSetLayout, DestroyDescriptorSetLayout, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyDescriptorUpdateTemplate, DestroyDescriptorUpdateTemplate, DEVICE, VK_API_VERSION_1_1) \
    X(vkDestroyDescriptorUpdateTemplateKHR, DestroyDescriptorUpdateTemplate, DEVICE, 0) \
    X(vkDestroyDevice, DestroyDevice, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyEvent, DestroyEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyExternalComputeQueueNV, DestroyExternalComputeQueueNV, DEVICE, 0) \
    X(vkDestroyFence, DestroyFence, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyFramebuffer, DestroyFramebuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyImage, DestroyImage, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyImageView, DestroyImageView, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyIndirectCommandsLayoutEXT, DestroyIndirectCommandsLayoutEXT, DEVICE, 0) \
    X(vkDestroyIndirectCommandsLayoutNV, DestroyIndirectCommandsLayoutNV, DEVICE, 0) \
    X(vkDestroyIndirectExecutionSetEXT, DestroyIndirectExecutionSetEXT, DEVICE, 0) \
    X(vkDestroyInstance, DestroyInstance, INSTANCE, VK_API_VERSION_1_0) \
    X(vkDestroyMicromapEXT, DestroyMicromapEXT, DEVICE, 0) \
    X(vkDestroyOpticalFlowSessionNV, DestroyOpticalFlowSessionNV, DEVICE, 0) \
    X(vkDestroyPipeline, DestroyPipeline, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyPipelineBinaryKHR, DestroyPipelineBinaryKHR, DEVICE, 0) \
    X(vkDestroyPipelineCache, DestroyPipelineCache, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyPipelineLayout, DestroyPipelineLayout, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyPrivateDataSlot, DestroyPrivateDataSlot, DEVICE, VK_API_VERSION_1_3) \
    X(vkDestroyPrivateDataSlotEXT, DestroyPrivateDataSlot, DEVICE, 0) \
    X(vkDestroyQueryPool, DestroyQueryPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyRenderPass, DestroyRenderPass, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroySampler, DestroySampler, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroySamplerYcbcrConversion, DestroySamplerYcbcrConversion, DEVICE, VK_API_VERSION_1_1) \
    X(vkDestroySamplerYcbcrConversionKHR, DestroySamplerYcbcrConversion, DEVICE, 0) \
    X(vkDestroySemaphore, DestroySemaphore, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroyShaderEXT, DestroyShaderEXT, DEVICE, 0) \
    X(vkDestroyShaderModule, DestroyShaderModule, DEVICE, VK_API_VERSION_1_0) \
    X(vkDestroySurfaceKHR, DestroySurfaceKHR, INSTANCE, 0) \
    X(vkDestroySwapchainKHR, DestroySwapchainKHR, DEVICE, 0) \
    X(vkDestroyTensorARM, DestroyTensorARM, DEVICE, 0) \
    X(vkDestroyTensorViewARM, DestroyTensorViewARM, DEVICE, 0) \
    X(vkDestroyValidationCacheEXT, DestroyValidationCacheEXT, DEVICE, 0) \
    X(vkDestroyVideoSessionKHR, DestroyVideoSessionKHR, DEVICE, 0) \
    X(vkDestroyVideoSessionParametersKHR, DestroyVideoSessionParametersKHR, DEVICE, 0) \
    X(vkDeviceWaitIdle, DeviceWaitIdle, DEVICE, VK_API_VERSION_1_0) \
    X(vkDisplayPowerControlEXT, DisplayPowerControlEXT, DEVICE, 0) \
    X(vkEndCommandBuffer, EndCommandBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkEnumerateDeviceExtensionProperties, EnumerateDeviceExtensionProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkEnumerateDeviceLayerProperties, EnumerateDeviceLayerProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkEnumerateInstanceExtensionProperties, EnumerateInstanceExtensionProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkEnumerateInstanceLayerProperties, EnumerateInstanceLayerProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkEnumerateInstanceVersion, EnumerateInstanceVersion, INSTANCE, VK_API_VERSION_1_1) \
    X(vkEnumeratePhysicalDeviceGroups, EnumeratePhysicalDeviceGroups, INSTANCE, VK_API_VERSION_1_1) \
    X(vkEnumeratePhysicalDeviceGroupsKHR, EnumeratePhysicalDeviceGroups, INSTANCE, 0) \
    X(vkEnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM, EnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM, INSTANCE, 0) \
    X(vkEnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR, EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR, INSTANCE, 0) \
    X(vkEnumeratePhysicalDevices, EnumeratePhysicalDevices, INSTANCE, VK_API_VERSION_1_0) \
    X(vkFlushMappedMemoryRanges, FlushMappedMemoryRanges, DEVICE, VK_API_VERSION_1_0) \
    X(vkFreeCommandBuffers, FreeCommandBuffers, DEVICE, VK_API_VERSION_1_0) \
    X(vkFreeDescriptorSets, FreeDescriptorSets, DEVICE, VK_API_VERSION_1_0) \
    X(vkFreeMemory, FreeMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetAccelerationStructureBuildSizesKHR, GetAccelerationStructureBuildSizesKHR, DEVICE, 0) \
    X(vkGetAccelerationStructureDeviceAddressKHR, GetAccelerationStructureDeviceAddressKHR, DEVICE, 0) \
    X(vkGetAccelerationStructureHandleNV, GetAccelerationStructureHandleNV, DEVICE, 0) \
    X(vkGetAccelerationStructureMemoryRequirementsNV, GetAccelerationStructureMemoryRequirementsNV, DEVICE, 0) \
    X(vkGetAccelerationStructureOpaqueCaptureDescriptorDataEXT, GetAccelerationStructureOpaqueCaptureDescriptorDataEXT, DEVICE, 0) \
    X(vkGetBufferDeviceAddress, GetBufferDeviceAddress, DEVICE, VK_API_VERSION_1_2) \
    X(vkGetBufferDeviceAddressEXT, GetBufferDeviceAddress, DEVICE, 0) \
    X(vkGetBufferDeviceAddressKHR, GetBufferDeviceAddress, DEVICE, 0) \
    X(vkGetBufferMemoryRequirements, GetBufferMemoryRequirements, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetBufferMemoryRequirements2, GetBufferMemoryRequirements2, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetBufferMemoryRequirements2KHR, GetBufferMemoryRequirements2, DEVICE, 0) \
    X(vkGetBufferOpaqueCaptureAddress, GetBufferOpaqueCaptureAddress, DEVICE, VK_API_VERSION_1_2) \
    X(vkGetBufferOpaqueCaptureAddressKHR, GetBufferOpaqueCaptureAddress, DEVICE, 0) \
    X(vkGetBufferOpaqueCaptureDescriptorDataEXT, GetBufferOpaqueCaptureDescriptorDataEXT, DEVICE, 0) \
    X(vkGetCalibratedTimestampsEXT, GetCalibratedTimestampsKHR, DEVICE, 0) \
    X(vkGetCalibratedTimestampsKHR, GetCalibratedTimestampsKHR, DEVICE, 0) \
    X(vkGetClusterAccelerationStructureBuildSizesNV, GetClusterAccelerationStructureBuildSizesNV, DEVICE, 0) \
    X(vkGetCudaModuleCacheNV, GetCudaModuleCacheNV, DEVICE, 0) \
    X(vkGetDataGraphPipelineAvailablePropertiesARM, GetDataGraphPipelineAvailablePropertiesARM, DEVICE, 0) \
    X(vkGetDataGraphPipelinePropertiesARM, GetDataGraphPipelinePropertiesARM, DEVICE, 0) \
    X(vkGetDataGraphPipelineSessionBindPointRequirementsARM, GetDataGraphPipelineSessionBindPointRequirementsARM, DEVICE, 0) \
    X(vkGetDataGraphPipelineSessionMemoryRequirementsARM, GetDataGraphPipelineSessionMemoryRequirementsARM, DEVICE, 0) \
    X(vkGetDeferredOperationMaxConcurrencyKHR, GetDeferredOperationMaxConcurrencyKHR, DEVICE, 0) \
    X(vkGetDeferredOperationResultKHR, GetDeferredOperationResultKHR, DEVICE, 0) \
    X(vkGetDescriptorEXT, GetDescriptorEXT, DEVICE, 0) \
    X(vkGetDescriptorSetHostMappingVALVE, GetDescriptorSetHostMappingVALVE, DEVICE, 0) \
    X(vkGetDescriptorSetLayoutBindingOffsetEXT, GetDescriptorSetLayoutBindingOffsetEXT, DEVICE, 0) \
    X(vkGetDescriptorSetLayoutHostMappingInfoVALVE, GetDescriptorSetLayoutHostMappingInfoVALVE, DEVICE, 0) \
    X(vkGetDescriptorSetLayoutSizeEXT, GetDescriptorSetLayoutSizeEXT, DEVICE, 0) \
    X(vkGetDescriptorSetLayoutSupport, GetDescriptorSetLayoutSupport, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetDescriptorSetLayoutSupportKHR, GetDescriptorSetLayoutSupport, DEVICE, 0) \
    X(vkGetDeviceAccelerationStructureCompatibilityKHR, GetDeviceAccelerationStructureCompatibilityKHR, DEVICE, 0) \
    X(vkGetDeviceBufferMemoryRequirements, GetDeviceBufferMemoryRequirements, DEVICE, VK_API_VERSION_1_3) \
    X(vkGetDeviceBufferMemoryRequirementsKHR, GetDeviceBufferMemoryRequirements, DEVICE, 0) \
    X(vkGetDeviceCombinedImageSamplerIndexNVX, GetDeviceCombinedImageSamplerIndexNVX, DEVICE, 0) \
    X(vkGetDeviceFaultInfoEXT, GetDeviceFaultInfoEXT, DEVICE, 0) \
    X(vkGetDeviceGroupPeerMemoryFeatures, GetDeviceGroupPeerMemoryFeatures, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetDeviceGroupPeerMemoryFeaturesKHR, GetDeviceGroupPeerMemoryFeatures, DEVICE, 0) \
    X(vkGetDeviceGroupPresentCapabilitiesKHR, GetDeviceGroupPresentCapabilitiesKHR, DEVICE, 0) \
    X(vkGetDeviceGroupSurfacePresentModesKHR, GetDeviceGroupSurfacePresentModesKHR, DEVICE, 0) \
    X(vkGetDeviceImageMemoryRequirements, GetDeviceImageMemoryRequirements, DEVICE, VK_API_VERSION_1_3) \
    X(vkGetDeviceImageMemoryRequirementsKHR, GetDeviceImageMemoryRequirements, DEVICE, 0) \
    X(vkGetDeviceImageSparseMemoryRequirements, GetDeviceImageSparseMemoryRequirements, DEVICE, VK_API_VERSION_1_3) \
    X(vkGetDeviceImageSparseMemoryRequirementsKHR, GetDeviceImageSparseMemoryRequirements, DEVICE, 0) \
    X(vkGetDeviceImageSubresourceLayout, GetDeviceImageSubresourceLayout, DEVICE, VK_API_VERSION_1_4) \
    X(vkGetDeviceImageSubresourceLayoutKHR, GetDeviceImageSubresourceLayout, DEVICE, 0) \
    X(vkGetDeviceMemoryCommitment, GetDeviceMemoryCommitment, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetDeviceMemoryOpaqueCaptureAddress, GetDeviceMemoryOpaqueCaptureAddress, DEVICE, VK_API_VERSION_1_2) \
    X(vkGetDeviceMemoryOpaqueCaptureAddressKHR, GetDeviceMemoryOpaqueCaptureAddress, DEVICE, 0) \
    X(vkGetDeviceMicromapCompatibilityEXT, GetDeviceMicromapCompatibilityEXT, DEVICE, 0) \
    X(vkGetDeviceProcAddr, GetDeviceProcAddr, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetDeviceQueue, GetDeviceQueue, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetDeviceQueue2, GetDeviceQueue2, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI, GetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI, DEVICE, 0) \
    X(vkGetDeviceTensorMemoryRequirementsARM, GetDeviceTensorMemoryRequirementsARM, DEVICE, 0) \
    X(vkGetDisplayModeProperties2KHR, GetDisplayModeProperties2KHR, INSTANCE, 0) \
    X(vkGetDisplayModePropertiesKHR, GetDisplayModePropertiesKHR, INSTANCE, 0) \
    X(vkGetDisplayPlaneCapabilities2KHR, GetDisplayPlaneCapabilities2KHR, INSTANCE, 0) \
    X(vkGetDisplayPlaneCapabilitiesKHR, GetDisplayPlaneCapabilitiesKHR, INSTANCE, 0) \
    X(vkGetDisplayPlaneSupportedDisplaysKHR, GetDisplayPlaneSupportedDisplaysKHR, INSTANCE, 0) \
    X(vkGetDrmDisplayEXT, GetDrmDisplayEXT, INSTANCE, 0) \
    X(vkGetDynamicRenderingTilePropertiesQCOM, GetDynamicRenderingTilePropertiesQCOM, DEVICE, 0) \
    X(vkGetEncodedVideoSessionParametersKHR, GetEncodedVideoSessionParametersKHR, DEVICE, 0) \
    X(vkGetEventStatus, GetEventStatus, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetExecutionGraphPipelineNodeIndexAMDX, GetExecutionGraphPipelineNodeIndexAMDX, DEVICE, 0) \
    X(vkGetExecutionGraphPipelineScratchSizeAMDX, GetExecutionGraphPipelineScratchSizeAMDX, DEVICE, 0) \
    X(vkGetExternalComputeQueueDataNV, GetExternalComputeQueueDataNV, DEVICE, 0) \
    X(vkGetFenceFdKHR, GetFenceFdKHR, DEVICE, 0) \
    X(vkGetFenceStatus, GetFenceStatus, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetFramebufferTilePropertiesQCOM, GetFramebufferTilePropertiesQCOM, DEVICE, 0) \
    X(vkGetGeneratedCommandsMemoryRequirementsEXT, GetGeneratedCommandsMemoryRequirementsEXT, DEVICE, 0) \
    X(vkGetGeneratedCommandsMemoryRequirementsNV, GetGeneratedCommandsMemoryRequirementsNV, DEVICE, 0) \
    X(vkGetImageDrmFormatModifierPropertiesEXT, GetImageDrmFormatModifierPropertiesEXT, DEVICE, 0) \
    X(vkGetImageMemoryRequirements, GetImageMemoryRequirements, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetImageMemoryRequirements2, GetImageMemoryRequirements2, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetImageMemoryRequirements2KHR, GetImageMemoryRequirements2, DEVICE, 0) \
    X(vkGetImageOpaqueCaptureDataEXT, GetImageOpaqueCaptureDataEXT, DEVICE, 0) \
    X(vkGetImageOpaqueCaptureDescriptorDataEXT, GetImageOpaqueCaptureDescriptorDataEXT, DEVICE, 0) \
    X(vkGetImageSparseMemoryRequirements, GetImageSparseMemoryRequirements, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetImageSparseMemoryRequirements2, GetImageSparseMemoryRequirements2, DEVICE, VK_API_VERSION_1_1) \
    X(vkGetImageSparseMemoryRequirements2KHR, GetImageSparseMemoryRequirements2, DEVICE, 0) \
    X(vkGetImageSubresourceLayout, GetImageSubresourceLayout, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetImageSubresourceLayout2, GetImageSubresourceLayout2, DEVICE, VK_API_VERSION_1_4) \
    X(vkGetImageSubresourceLayout2EXT, GetImageSubresourceLayout2, DEVICE, 0) \
    X(vkGetImageSubresourceLayout2KHR, GetImageSubresourceLayout2, DEVICE, 0) \
    X(vkGetImageViewAddressNVX, GetImageViewAddressNVX, DEVICE, 0) \
    X(vkGetImageViewHandle64NVX, GetImageViewHandle64NVX, DEVICE, 0) \
    X(vkGetImageViewHandleNVX, GetImageViewHandleNVX, DEVICE, 0) \
    X(vkGetImageViewOpaqueCaptureDescriptorDataEXT, GetImageViewOpaqueCaptureDescriptorDataEXT, DEVICE, 0) \
    X(vkGetInstanceProcAddr, GetInstanceProcAddr, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetLatencyTimingsNV, GetLatencyTimingsNV, DEVICE, 0) \
    X(vkGetMemoryFdKHR, GetMemoryFdKHR, DEVICE, 0) \
    X(vkGetMemoryFdPropertiesKHR, GetMemoryFdPropertiesKHR, DEVICE, 0) \
    X(vkGetMemoryHostPointerPropertiesEXT, GetMemoryHostPointerPropertiesEXT, DEVICE, 0) \
    X(vkGetMemoryRemoteAddressNV, GetMemoryRemoteAddressNV, DEVICE, 0) \
    X(vkGetMicromapBuildSizesEXT, GetMicromapBuildSizesEXT, DEVICE, 0) \
    X(vkGetPartitionedAccelerationStructuresBuildSizesNV, GetPartitionedAccelerationStructuresBuildSizesNV, DEVICE, 0) \
    X(vkGetPastPresentationTimingEXT, GetPastPresentationTimingEXT, DEVICE, 0) \
    X(vkGetPastPresentationTimingGOOGLE, GetPastPresentationTimingGOOGLE, DEVICE, 0) \
    X(vkGetPerformanceParameterINTEL, GetPerformanceParameterINTEL, DEVICE, 0) \
    X(vkGetPhysicalDeviceCalibrateableTimeDomainsEXT, GetPhysicalDeviceCalibrateableTimeDomainsKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceCalibrateableTimeDomainsKHR, GetPhysicalDeviceCalibrateableTimeDomainsKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV, GetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV, INSTANCE, 0) \
    X(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR, GetPhysicalDeviceCooperativeMatrixPropertiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceCooperativeMatrixPropertiesNV, GetPhysicalDeviceCooperativeMatrixPropertiesNV, INSTANCE, 0) \
    X(vkGetPhysicalDeviceCooperativeVectorPropertiesNV, GetPhysicalDeviceCooperativeVectorPropertiesNV, INSTANCE, 0) \
    X(vkGetPhysicalDeviceDescriptorSizeEXT, GetPhysicalDeviceDescriptorSizeEXT, INSTANCE, 0) \
    X(vkGetPhysicalDeviceDisplayPlaneProperties2KHR, GetPhysicalDeviceDisplayPlaneProperties2KHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceDisplayPlanePropertiesKHR, GetPhysicalDeviceDisplayPlanePropertiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceDisplayProperties2KHR, GetPhysicalDeviceDisplayProperties2KHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceDisplayPropertiesKHR, GetPhysicalDeviceDisplayPropertiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceExternalBufferProperties, GetPhysicalDeviceExternalBufferProperties, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceExternalBufferPropertiesKHR, GetPhysicalDeviceExternalBufferProperties, INSTANCE, 0) \
    X(vkGetPhysicalDeviceExternalFenceProperties, GetPhysicalDeviceExternalFenceProperties, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceExternalFencePropertiesKHR, GetPhysicalDeviceExternalFenceProperties, INSTANCE, 0) \
    X(vkGetPhysicalDeviceExternalImageFormatPropertiesNV, GetPhysicalDeviceExternalImageFormatPropertiesNV, INSTANCE, 0) \
    X(vkGetPhysicalDeviceExternalSemaphoreProperties, GetPhysicalDeviceExternalSemaphoreProperties, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceExternalSemaphorePropertiesKHR, GetPhysicalDeviceExternalSemaphoreProperties, INSTANCE, 0) \
    X(vkGetPhysicalDeviceExternalTensorPropertiesARM, GetPhysicalDeviceExternalTensorPropertiesARM, INSTANCE, 0) \
    X(vkGetPhysicalDeviceFeatures, GetPhysicalDeviceFeatures, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceFeatures2, GetPhysicalDeviceFeatures2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceFeatures2KHR, GetPhysicalDeviceFeatures2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceFormatProperties, GetPhysicalDeviceFormatProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceFormatProperties2, GetPhysicalDeviceFormatProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceFormatProperties2KHR, GetPhysicalDeviceFormatProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceFragmentShadingRatesKHR, GetPhysicalDeviceFragmentShadingRatesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceImageFormatProperties, GetPhysicalDeviceImageFormatProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceImageFormatProperties2, GetPhysicalDeviceImageFormatProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceImageFormatProperties2KHR, GetPhysicalDeviceImageFormatProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceMemoryProperties, GetPhysicalDeviceMemoryProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceMemoryProperties2, GetPhysicalDeviceMemoryProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceMemoryProperties2KHR, GetPhysicalDeviceMemoryProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceMultisamplePropertiesEXT, GetPhysicalDeviceMultisamplePropertiesEXT, INSTANCE, 0) \
    X(vkGetPhysicalDeviceOpticalFlowImageFormatsNV, GetPhysicalDeviceOpticalFlowImageFormatsNV, INSTANCE, 0) \
    X(vkGetPhysicalDevicePresentRectanglesKHR, GetPhysicalDevicePresentRectanglesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceProperties, GetPhysicalDeviceProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceProperties2, GetPhysicalDeviceProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceProperties2KHR, GetPhysicalDeviceProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM, GetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM, INSTANCE, 0) \
    X(vkGetPhysicalDeviceQueueFamilyDataGraphPropertiesARM, GetPhysicalDeviceQueueFamilyDataGraphPropertiesARM, INSTANCE, 0) \
    X(vkGetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR, GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceQueueFamilyProperties, GetPhysicalDeviceQueueFamilyProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceQueueFamilyProperties2, GetPhysicalDeviceQueueFamilyProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceQueueFamilyProperties2KHR, GetPhysicalDeviceQueueFamilyProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSparseImageFormatProperties, GetPhysicalDeviceSparseImageFormatProperties, INSTANCE, VK_API_VERSION_1_0) \
    X(vkGetPhysicalDeviceSparseImageFormatProperties2, GetPhysicalDeviceSparseImageFormatProperties2, INSTANCE, VK_API_VERSION_1_1) \
    X(vkGetPhysicalDeviceSparseImageFormatProperties2KHR, GetPhysicalDeviceSparseImageFormatProperties2, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV, GetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceCapabilities2EXT, GetPhysicalDeviceSurfaceCapabilities2EXT, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceCapabilities2KHR, GetPhysicalDeviceSurfaceCapabilities2KHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceCapabilitiesKHR, GetPhysicalDeviceSurfaceCapabilitiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceFormats2KHR, GetPhysicalDeviceSurfaceFormats2KHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceFormatsKHR, GetPhysicalDeviceSurfaceFormatsKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfacePresentModesKHR, GetPhysicalDeviceSurfacePresentModesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceSurfaceSupportKHR, GetPhysicalDeviceSurfaceSupportKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceToolProperties, GetPhysicalDeviceToolProperties, INSTANCE, VK_API_VERSION_1_3) \
    X(vkGetPhysicalDeviceToolPropertiesEXT, GetPhysicalDeviceToolProperties, INSTANCE, 0) \
    X(vkGetPhysicalDeviceVideoCapabilitiesKHR, GetPhysicalDeviceVideoCapabilitiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceVideoEncodeQualityLevelPropertiesKHR, GetPhysicalDeviceVideoEncodeQualityLevelPropertiesKHR, INSTANCE, 0) \
    X(vkGetPhysicalDeviceVideoFormatPropertiesKHR, GetPhysicalDeviceVideoFormatPropertiesKHR, INSTANCE, 0) \
    X(vkGetPipelineBinaryDataKHR, GetPipelineBinaryDataKHR, DEVICE, 0) \
    X(vkGetPipelineCacheData, GetPipelineCacheData, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetPipelineExecutableInternalRepresentationsKHR, GetPipelineExecutableInternalRepresentationsKHR, DEVICE, 0) \
    X(vkGetPipelineExecutablePropertiesKHR, GetPipelineExecutablePropertiesKHR, DEVICE, 0) \
    X(vkGetPipelineExecutableStatisticsKHR, GetPipelineExecutableStatisticsKHR, DEVICE, 0) \
    X(vkGetPipelineIndirectDeviceAddressNV, GetPipelineIndirectDeviceAddressNV, DEVICE, 0) \
    X(vkGetPipelineIndirectMemoryRequirementsNV, GetPipelineIndirectMemoryRequirementsNV, DEVICE, 0) \
    X(vkGetPipelineKeyKHR, GetPipelineKeyKHR, DEVICE, 0) \
    X(vkGetPipelinePropertiesEXT, GetPipelinePropertiesEXT, DEVICE, 0) \
    X(vkGetPrivateData, GetPrivateData, DEVICE, VK_API_VERSION_1_3) \
    X(vkGetPrivateDataEXT, GetPrivateData, DEVICE, 0) \
    X(vkGetQueryPoolResults, GetQueryPoolResults, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetQueueCheckpointData2NV, GetQueueCheckpointData2NV, DEVICE, 0) \
    X(vkGetQueueCheckpointDataNV, GetQueueCheckpointDataNV, DEVICE, 0) \
    X(vkGetRayTracingCaptureReplayShaderGroupHandlesKHR, GetRayTracingCaptureReplayShaderGroupHandlesKHR, DEVICE, 0) \
    X(vkGetRayTracingShaderGroupHandlesKHR, GetRayTracingShaderGroupHandlesKHR, DEVICE, 0) \
    X(vkGetRayTracingShaderGroupHandlesNV, GetRayTracingShaderGroupHandlesKHR, DEVICE, 0) \
    X(vkGetRayTracingShaderGroupStackSizeKHR, GetRayTracingShaderGroupStackSizeKHR, DEVICE, 0) \
    X(vkGetRefreshCycleDurationGOOGLE, GetRefreshCycleDurationGOOGLE, DEVICE, 0) \
    X(vkGetRenderAreaGranularity, GetRenderAreaGranularity, DEVICE, VK_API_VERSION_1_0) \
    X(vkGetRenderingAreaGranularity, GetRenderingAreaGranularity, DEVICE, VK_API_VERSION_1_4) \
    X(vkGetRenderingAreaGranularityKHR, GetRenderingAreaGranularity, DEVICE, 0) \
    X(vkGetSamplerOpaqueCaptureDescriptorDataEXT, GetSamplerOpaqueCaptureDescriptorDataEXT, DEVICE, 0) \
    X(vkGetSemaphoreCounterValue, GetSemaphoreCounterValue, DEVICE, VK_API_VERSION_1_2) \
    X(vkGetSemaphoreCounterValueKHR, GetSemaphoreCounterValue, DEVICE, 0) \
    X(vkGetSemaphoreFdKHR, GetSemaphoreFdKHR, DEVICE, 0) \
    X(vkGetShaderBinaryDataEXT, GetShaderBinaryDataEXT, DEVICE, 0) \
    X(vkGetShaderInfoAMD, GetShaderInfoAMD, DEVICE, 0) \
    X(vkGetShaderModuleCreateInfoIdentifierEXT, GetShaderModuleCreateInfoIdentifierEXT, DEVICE, 0) \
    X(vkGetShaderModuleIdentifierEXT, GetShaderModuleIdentifierEXT, DEVICE, 0) \
    X(vkGetSwapchainCounterEXT, GetSwapchainCounterEXT, DEVICE, 0) \
    X(vkGetSwapchainImagesKHR, GetSwapchainImagesKHR, DEVICE, 0) \
    X(vkGetSwapchainStatusKHR, GetSwapchainStatusKHR, DEVICE, 0) \
    X(vkGetSwapchainTimeDomainPropertiesEXT, GetSwapchainTimeDomainPropertiesEXT, DEVICE, 0) \
    X(vkGetSwapchainTimingPropertiesEXT, GetSwapchainTimingPropertiesEXT, DEVICE, 0) \
    X(vkGetTensorMemoryRequirementsARM, GetTensorMemoryRequirementsARM, DEVICE, 0) \
    X(vkGetTensorOpaqueCaptureDataARM, GetTensorOpaqueCaptureDataARM, DEVICE, 0) \
    X(vkGetTensorOpaqueCaptureDescriptorDataARM, GetTensorOpaqueCaptureDescriptorDataARM, DEVICE, 0) \
    X(vkGetTensorViewOpaqueCaptureDescriptorDataARM, GetTensorViewOpaqueCaptureDescriptorDataARM, DEVICE, 0) \
    X(vkGetValidationCacheDataEXT, GetValidationCacheDataEXT, DEVICE, 0) \
    X(vkGetVideoSessionMemoryRequirementsKHR, GetVideoSessionMemoryRequirementsKHR, DEVICE, 0) \
    X(vkImportFenceFdKHR, ImportFenceFdKHR, DEVICE, 0) \
    X(vkImportSemaphoreFdKHR, ImportSemaphoreFdKHR, DEVICE, 0) \
    X(vkInitializePerformanceApiINTEL, InitializePerformanceApiINTEL, DEVICE, 0) \
    X(vkInvalidateMappedMemoryRanges, InvalidateMappedMemoryRanges, DEVICE, VK_API_VERSION_1_0) \
    X(vkLatencySleepNV, LatencySleepNV, DEVICE, 0) \
    X(vkMapMemory, MapMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkMapMemory2, MapMemory2, DEVICE, VK_API_VERSION_1_4) \
    X(vkMapMemory2KHR, MapMemory2, DEVICE, 0) \
    X(vkMergePipelineCaches, MergePipelineCaches, DEVICE, VK_API_VERSION_1_0) \
    X(vkMergeValidationCachesEXT, MergeValidationCachesEXT, DEVICE, 0) \
    X(vkQueueBeginDebugUtilsLabelEXT, QueueBeginDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkQueueBindSparse, QueueBindSparse, DEVICE, VK_API_VERSION_1_0) \
    X(vkQueueEndDebugUtilsLabelEXT, QueueEndDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkQueueInsertDebugUtilsLabelEXT, QueueInsertDebugUtilsLabelEXT, DEVICE, 0) \
    X(vkQueueNotifyOutOfBandNV, QueueNotifyOutOfBandNV, DEVICE, 0) \
    X(vkQueuePresentKHR, QueuePresentKHR, DEVICE, 0) \
    X(vkQueueSetPerformanceConfigurationINTEL, QueueSetPerformanceConfigurationINTEL, DEVICE, 0) \
    X(vkQueueSubmit, QueueSubmit, DEVICE, VK_API_VERSION_1_0) \
    X(vkQueueSubmit2, QueueSubmit2, DEVICE, VK_API_VERSION_1_3) \
    X(vkQueueSubmit2KHR, QueueSubmit2, DEVICE, 0) \
    X(vkQueueWaitIdle, QueueWaitIdle, DEVICE, VK_API_VERSION_1_0) \
    X(vkRegisterCustomBorderColorEXT, RegisterCustomBorderColorEXT, DEVICE, 0) \
    X(vkRegisterDeviceEventEXT, RegisterDeviceEventEXT, DEVICE, 0) \
    X(vkRegisterDisplayEventEXT, RegisterDisplayEventEXT, DEVICE, 0) \
    X(vkReleaseCapturedPipelineDataKHR, ReleaseCapturedPipelineDataKHR, DEVICE, 0) \
    X(vkReleaseDisplayEXT, ReleaseDisplayEXT, INSTANCE, 0) \
    X(vkReleasePerformanceConfigurationINTEL, ReleasePerformanceConfigurationINTEL, DEVICE, 0) \
    X(vkReleaseProfilingLockKHR, ReleaseProfilingLockKHR, DEVICE, 0) \
    X(vkReleaseSwapchainImagesEXT, ReleaseSwapchainImagesKHR, DEVICE, 0) \
    X(vkReleaseSwapchainImagesKHR, ReleaseSwapchainImagesKHR, DEVICE, 0) \
    X(vkResetCommandBuffer, ResetCommandBuffer, DEVICE, VK_API_VERSION_1_0) \
    X(vkResetCommandPool, ResetCommandPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkResetDescriptorPool, ResetDescriptorPool, DEVICE, VK_API_VERSION_1_0) \
    X(vkResetEvent, ResetEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkResetFences, ResetFences, DEVICE, VK_API_VERSION_1_0) \
    X(vkResetQueryPool, ResetQueryPool, DEVICE, VK_API_VERSION_1_2) \
    X(vkResetQueryPoolEXT, ResetQueryPool, DEVICE, 0) \
    X(vkSetDebugUtilsObjectNameEXT, SetDebugUtilsObjectNameEXT, DEVICE, 0) \
    X(vkSetDebugUtilsObjectTagEXT, SetDebugUtilsObjectTagEXT, DEVICE, 0) \
    X(vkSetDeviceMemoryPriorityEXT, SetDeviceMemoryPriorityEXT, DEVICE, 0) \
    X(vkSetEvent, SetEvent, DEVICE, VK_API_VERSION_1_0) \
    X(vkSetHdrMetadataEXT, SetHdrMetadataEXT, DEVICE, 0) \
    X(vkSetLatencyMarkerNV, SetLatencyMarkerNV, DEVICE, 0) \
    X(vkSetLatencySleepModeNV, SetLatencySleepModeNV, DEVICE, 0) \
    X(vkSetLocalDimmingAMD, SetLocalDimmingAMD, DEVICE, 0) \
    X(vkSetPrivateData, SetPrivateData, DEVICE, VK_API_VERSION_1_3) \
    X(vkSetPrivateDataEXT, SetPrivateData, DEVICE, 0) \
    X(vkSetSwapchainPresentTimingQueueSizeEXT, SetSwapchainPresentTimingQueueSizeEXT, DEVICE, 0) \
    X(vkSignalSemaphore, SignalSemaphore, DEVICE, VK_API_VERSION_1_2) \
    X(vkSignalSemaphoreKHR, SignalSemaphore, DEVICE, 0) \
    X(vkSubmitDebugUtilsMessageEXT, SubmitDebugUtilsMessageEXT, INSTANCE, 0) \
    X(vkTransitionImageLayout, TransitionImageLayout, DEVICE, VK_API_VERSION_1_4) \
    X(vkTransitionImageLayoutEXT, TransitionImageLayout, DEVICE, 0) \
    X(vkTrimCommandPool, TrimCommandPool, DEVICE, VK_API_VERSION_1_1) \
    X(vkTrimCommandPoolKHR, TrimCommandPool, DEVICE, 0) \
    X(vkUninitializePerformanceApiINTEL, UninitializePerformanceApiINTEL, DEVICE, 0) \
    X(vkUnmapMemory, UnmapMemory, DEVICE, VK_API_VERSION_1_0) \
    X(vkUnmapMemory2, UnmapMemory2, DEVICE, VK_API_VERSION_1_4) \
    X(vkUnmapMemory2KHR, UnmapMemory2, DEVICE, 0) \
    X(vkUnregisterCustomBorderColorEXT, UnregisterCustomBorderColorEXT, DEVICE, 0) \
    X(vkUpdateDescriptorSetWithTemplate, UpdateDescriptorSetWithTemplate, DEVICE, VK_API_VERSION_1_1) \
    X(vkUpdateDescriptorSetWithTemplateKHR, UpdateDescriptorSetWithTemplate, DEVICE, 0) \
    X(vkUpdateDescriptorSets, UpdateDescriptorSets, DEVICE, VK_API_VERSION_1_0) \
    X(vkUpdateIndirectExecutionSetPipelineEXT, UpdateIndirectExecutionSetPipelineEXT, DEVICE, 0) \
    X(vkUpdateIndirectExecutionSetShaderEXT, UpdateIndirectExecutionSetShaderEXT, DEVICE, 0) \
    X(vkUpdateVideoSessionParametersKHR, UpdateVideoSessionParametersKHR, DEVICE, 0) \
    X(vkWaitForFences, WaitForFences, DEVICE, VK_API_VERSION_1_0) \
    X(vkWaitForPresent2KHR, WaitForPresent2KHR, DEVICE, 0) \
    X(vkWaitForPresentKHR, WaitForPresentKHR, DEVICE, 0) \
    X(vkWaitSemaphores, WaitSemaphores, DEVICE, VK_API_VERSION_1_2) \
    X(vkWaitSemaphoresKHR, WaitSemaphores, DEVICE, 0) \
    X(vkWriteAccelerationStructuresPropertiesKHR, WriteAccelerationStructuresPropertiesKHR, DEVICE, 0) \
    X(vkWriteMicromapsPropertiesEXT, WriteMicromapsPropertiesEXT, DEVICE, 0) \
    X(vkWriteResourceDescriptorsEXT, WriteResourceDescriptorsEXT, DEVICE, 0) \
    X(vkWriteSamplerDescriptorsEXT, WriteSamplerDescriptorsEXT, DEVICE, 0)

// X(function, bind point, parameters, arguments)
#define ACTION_COMMANDS(X) \
    X(CmdDraw, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance), (commandBuffer, vertexCount, instanceCount, firstVertex, firstInstance)) \
    X(CmdDrawIndexed, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t vertexOffset, uint32_t firstInstance), (commandBuffer, indexCount, instanceCount, firstIndex, vertexOffset, firstInstance)) \
    X(CmdDrawMultiEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t drawCount, const VkMultiDrawInfoEXT* pVertexInfo, uint32_t instanceCount, uint32_t firstInstance, uint32_t stride), (commandBuffer, drawCount, pVertexInfo, instanceCount, firstInstance, stride)) \
    X(CmdDrawMultiIndexedEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t drawCount, const VkMultiDrawIndexedInfoEXT* pIndexInfo, uint32_t instanceCount, uint32_t firstInstance, uint32_t stride, const int32_t* pVertexOffset), (commandBuffer, drawCount, pIndexInfo, instanceCount, firstInstance, stride, pVertexOffset)) \
    X(CmdDrawIndirect, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, uint32_t drawCount, uint32_t stride), (commandBuffer, buffer, offset, drawCount, stride)) \
    X(CmdDrawIndexedIndirect, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, uint32_t drawCount, uint32_t stride), (commandBuffer, buffer, offset, drawCount, stride)) \
    X(CmdDispatch, POINT_COMPUTE, (VkCommandBuffer commandBuffer, uint32_t groupCountX, uint32_t groupCountY, uint32_t groupCountZ), (commandBuffer, groupCountX, groupCountY, groupCountZ)) \
    X(CmdDispatchIndirect, POINT_COMPUTE, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset), (commandBuffer, buffer, offset)) \
    X(CmdSubpassShadingHUAWEI, POINT_OTHER, (VkCommandBuffer commandBuffer), (commandBuffer)) \
    X(CmdDrawClusterHUAWEI, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t groupCountX, uint32_t groupCountY, uint32_t groupCountZ), (commandBuffer, groupCountX, groupCountY, groupCountZ)) \
    X(CmdDrawClusterIndirectHUAWEI, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset), (commandBuffer, buffer, offset)) \
    X(CmdDispatchBase, POINT_COMPUTE, (VkCommandBuffer commandBuffer, uint32_t baseGroupX, uint32_t baseGroupY, uint32_t baseGroupZ, uint32_t groupCountX, uint32_t groupCountY, uint32_t groupCountZ), (commandBuffer, baseGroupX, baseGroupY, baseGroupZ, groupCountX, groupCountY, groupCountZ)) \
    X(CmdDrawIndirectCount, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride), (commandBuffer, buffer, offset, countBuffer, countBufferOffset, maxDrawCount, stride)) \
    X(CmdDrawIndexedIndirectCount, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride), (commandBuffer, buffer, offset, countBuffer, countBufferOffset, maxDrawCount, stride)) \
    X(CmdDrawIndirectByteCountEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t instanceCount, uint32_t firstInstance, VkBuffer counterBuffer, VkDeviceSize counterBufferOffset, uint32_t counterOffset, uint32_t vertexStride), (commandBuffer, instanceCount, firstInstance, counterBuffer, counterBufferOffset, counterOffset, vertexStride)) \
    X(CmdDrawMeshTasksNV, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t taskCount, uint32_t firstTask), (commandBuffer, taskCount, firstTask)) \
    X(CmdDrawMeshTasksIndirectNV, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, uint32_t drawCount, uint32_t stride), (commandBuffer, buffer, offset, drawCount, stride)) \
    X(CmdDrawMeshTasksIndirectCountNV, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride), (commandBuffer, buffer, offset, countBuffer, countBufferOffset, maxDrawCount, stride)) \
    X(CmdDrawMeshTasksEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, uint32_t groupCountX, uint32_t groupCountY, uint32_t groupCountZ), (commandBuffer, groupCountX, groupCountY, groupCountZ)) \
    X(CmdDrawMeshTasksIndirectEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, uint32_t drawCount, uint32_t stride), (commandBuffer, buffer, offset, drawCount, stride)) \
    X(CmdDrawMeshTasksIndirectCountEXT, POINT_GRAPHICS, (VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride), (commandBuffer, buffer, offset, countBuffer, countBufferOffset, maxDrawCount, stride)) \
    X(CmdTraceRaysKHR, POINT_RAY_TRACING, (VkCommandBuffer commandBuffer, const VkStridedDeviceAddressRegionKHR* pRaygenShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pMissShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pHitShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pCallableShaderBindingTable, uint32_t width, uint32_t height, uint32_t depth), (commandBuffer, pRaygenShaderBindingTable, pMissShaderBindingTable, pHitShaderBindingTable, pCallableShaderBindingTable, width, height, depth)) \
    X(CmdTraceRaysNV, POINT_RAY_TRACING, (VkCommandBuffer commandBuffer, VkBuffer raygenShaderBindingTableBuffer, VkDeviceSize raygenShaderBindingOffset, VkBuffer missShaderBindingTableBuffer, VkDeviceSize missShaderBindingOffset, VkDeviceSize missShaderBindingStride, VkBuffer hitShaderBindingTableBuffer, VkDeviceSize hitShaderBindingOffset, VkDeviceSize hitShaderBindingStride, VkBuffer callableShaderBindingTableBuffer, VkDeviceSize callableShaderBindingOffset, VkDeviceSize callableShaderBindingStride, uint32_t width, uint32_t height, uint32_t depth), (commandBuffer, raygenShaderBindingTableBuffer, raygenShaderBindingOffset, missShaderBindingTableBuffer, missShaderBindingOffset, missShaderBindingStride, hitShaderBindingTableBuffer, hitShaderBindingOffset, hitShaderBindingStride, callableShaderBindingTableBuffer, callableShaderBindingOffset, callableShaderBindingStride, width, height, depth)) \
    X(CmdTraceRaysIndirectKHR, POINT_RAY_TRACING, (VkCommandBuffer commandBuffer, const VkStridedDeviceAddressRegionKHR* pRaygenShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pMissShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pHitShaderBindingTable, const VkStridedDeviceAddressRegionKHR* pCallableShaderBindingTable, VkDeviceAddress indirectDeviceAddress), (commandBuffer, pRaygenShaderBindingTable, pMissShaderBindingTable, pHitShaderBindingTable, pCallableShaderBindingTable, indirectDeviceAddress)) \
    X(CmdTraceRaysIndirect2KHR, POINT_RAY_TRACING, (VkCommandBuffer commandBuffer, VkDeviceAddress indirectDeviceAddress), (commandBuffer, indirectDeviceAddress)) \
    X(CmdDispatchGraphAMDX, POINT_OTHER, (VkCommandBuffer commandBuffer, VkDeviceAddress scratch, VkDeviceSize scratchSize, const VkDispatchGraphCountInfoAMDX* pCountInfo), (commandBuffer, scratch, scratchSize, pCountInfo)) \
    X(CmdDispatchGraphIndirectAMDX, POINT_OTHER, (VkCommandBuffer commandBuffer, VkDeviceAddress scratch, VkDeviceSize scratchSize, const VkDispatchGraphCountInfoAMDX* pCountInfo), (commandBuffer, scratch, scratchSize, pCountInfo)) \
    X(CmdDispatchGraphIndirectCountAMDX, POINT_OTHER, (VkCommandBuffer commandBuffer, VkDeviceAddress scratch, VkDeviceSize scratchSize, VkDeviceAddress countInfo), (commandBuffer, scratch, scratchSize, countInfo)) \
    X(CmdDispatchTileQCOM, POINT_COMPUTE, (VkCommandBuffer commandBuffer, const VkDispatchTileInfoQCOM* pDispatchTileInfo), (commandBuffer, pDispatchTileInfo))

// X(sType, struct)
#define CHAINED_STRUCTS(X) \
    X(VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO, VkBufferUsageFlags2CreateInfo) \
    X(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, VkShaderModuleCreateInfo) \
    X(VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_INDIRECT_BUFFER_INFO_NV, VkComputePipelineIndirectBufferInfoNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO, VkPipelineCreateFlags2CreateInfo) \
    X(VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR, VkPipelineBinaryInfoKHR) \
    X(VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, VkPipelineLayoutCreateInfo) \
    X(VK_STRUCTURE_TYPE_DISPLAY_SURFACE_STEREO_CREATE_INFO_NV, VkDisplaySurfaceStereoCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_DISPLAY_PRESENT_INFO_KHR, VkDisplayPresentInfoKHR) \
    X(VK_STRUCTURE_TYPE_DEBUG_REPORT_CALLBACK_CREATE_INFO_EXT, VkDebugReportCallbackCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_VALIDATION_FLAGS_EXT, VkValidationFlagsEXT) \
    X(VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT, VkValidationFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT, VkLayerSettingsCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_RASTERIZATION_ORDER_AMD, VkPipelineRasterizationStateRasterizationOrderAMD) \
    X(VK_STRUCTURE_TYPE_DEDICATED_ALLOCATION_IMAGE_CREATE_INFO_NV, VkDedicatedAllocationImageCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_DEDICATED_ALLOCATION_BUFFER_CREATE_INFO_NV, VkDedicatedAllocationBufferCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_DEDICATED_ALLOCATION_MEMORY_ALLOCATE_INFO_NV, VkDedicatedAllocationMemoryAllocateInfoNV) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMAGE_CREATE_INFO_NV, VkExternalMemoryImageCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_EXPORT_MEMORY_ALLOCATE_INFO_NV, VkExportMemoryAllocateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_NV, VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PUSH_CONSTANT_BANK_INFO_NV, VkPushConstantBankInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV, VkPhysicalDevicePushConstantBankFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PUSH_CONSTANT_BANK_PROPERTIES_NV, VkPhysicalDevicePushConstantBankPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_COMPUTE_FEATURES_NV, VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV) \
    X(VK_STRUCTURE_TYPE_DEVICE_PRIVATE_DATA_CREATE_INFO, VkDevicePrivateDataCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRIVATE_DATA_FEATURES, VkPhysicalDevicePrivateDataFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_NV, VkPhysicalDeviceDeviceGeneratedCommandsPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV, VkPhysicalDeviceClusterAccelerationStructureFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CLUSTER_ACCELERATION_STRUCTURE_PROPERTIES_NV, VkPhysicalDeviceClusterAccelerationStructurePropertiesNV) \
    X(VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CLUSTER_ACCELERATION_STRUCTURE_CREATE_INFO_NV, VkRayTracingPipelineClusterAccelerationStructureCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTI_DRAW_PROPERTIES_EXT, VkPhysicalDeviceMultiDrawPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV, VkGraphicsPipelineShaderGroupsCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, VkPhysicalDeviceFeatures2) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PUSH_DESCRIPTOR_PROPERTIES, VkPhysicalDevicePushDescriptorProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES, VkPhysicalDeviceDriverProperties) \
    X(VK_STRUCTURE_TYPE_PRESENT_REGIONS_KHR, VkPresentRegionsKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VARIABLE_POINTERS_FEATURES, VkPhysicalDeviceVariablePointersFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_IMAGE_FORMAT_INFO, VkPhysicalDeviceExternalImageFormatInfo) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_IMAGE_FORMAT_PROPERTIES, VkExternalImageFormatProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES, VkPhysicalDeviceIDProperties) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMAGE_CREATE_INFO, VkExternalMemoryImageCreateInfo) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_BUFFER_CREATE_INFO, VkExternalMemoryBufferCreateInfo) \
    X(VK_STRUCTURE_TYPE_EXPORT_MEMORY_ALLOCATE_INFO, VkExportMemoryAllocateInfo) \
    X(VK_STRUCTURE_TYPE_IMPORT_MEMORY_FD_INFO_KHR, VkImportMemoryFdInfoKHR) \
    X(VK_STRUCTURE_TYPE_EXPORT_SEMAPHORE_CREATE_INFO, VkExportSemaphoreCreateInfo) \
    X(VK_STRUCTURE_TYPE_EXPORT_FENCE_CREATE_INFO, VkExportFenceCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_FEATURES, VkPhysicalDeviceMultiviewFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_PROPERTIES, VkPhysicalDeviceMultiviewProperties) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO, VkRenderPassMultiviewCreateInfo) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_COUNTER_CREATE_INFO_EXT, VkSwapchainCounterCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO, VkMemoryAllocateFlagsInfo) \
    X(VK_STRUCTURE_TYPE_BIND_BUFFER_MEMORY_DEVICE_GROUP_INFO, VkBindBufferMemoryDeviceGroupInfo) \
    X(VK_STRUCTURE_TYPE_BIND_IMAGE_MEMORY_DEVICE_GROUP_INFO, VkBindImageMemoryDeviceGroupInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_RENDER_PASS_BEGIN_INFO, VkDeviceGroupRenderPassBeginInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_COMMAND_BUFFER_BEGIN_INFO, VkDeviceGroupCommandBufferBeginInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_SUBMIT_INFO, VkDeviceGroupSubmitInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_BIND_SPARSE_INFO, VkDeviceGroupBindSparseInfo) \
    X(VK_STRUCTURE_TYPE_IMAGE_SWAPCHAIN_CREATE_INFO_KHR, VkImageSwapchainCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_BIND_IMAGE_MEMORY_SWAPCHAIN_INFO_KHR, VkBindImageMemorySwapchainInfoKHR) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_PRESENT_INFO_KHR, VkDeviceGroupPresentInfoKHR) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_DEVICE_CREATE_INFO, VkDeviceGroupDeviceCreateInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_GROUP_SWAPCHAIN_CREATE_INFO_KHR, VkDeviceGroupSwapchainCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_ID_FEATURES_KHR, VkPhysicalDevicePresentIdFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PRESENT_ID_KHR, VkPresentIdKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_ID_2_FEATURES_KHR, VkPhysicalDevicePresentId2FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PRESENT_ID_2_KHR, VkPresentId2KHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_WAIT_FEATURES_KHR, VkPhysicalDevicePresentWaitFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_WAIT_2_FEATURES_KHR, VkPhysicalDevicePresentWait2FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_TIMING_FEATURES_EXT, VkPhysicalDevicePresentTimingFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PRESENT_TIMING_SURFACE_CAPABILITIES_EXT, VkPresentTimingSurfaceCapabilitiesEXT) \
    X(VK_STRUCTURE_TYPE_PRESENT_TIMINGS_INFO_EXT, VkPresentTimingsInfoEXT) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_CALIBRATED_TIMESTAMP_INFO_EXT, VkSwapchainCalibratedTimestampInfoEXT) \
    X(VK_STRUCTURE_TYPE_HDR_VIVID_DYNAMIC_METADATA_HUAWEI, VkHdrVividDynamicMetadataHUAWEI) \
    X(VK_STRUCTURE_TYPE_DISPLAY_NATIVE_HDR_SURFACE_CAPABILITIES_AMD, VkDisplayNativeHdrSurfaceCapabilitiesAMD) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_DISPLAY_NATIVE_HDR_CREATE_INFO_AMD, VkSwapchainDisplayNativeHdrCreateInfoAMD) \
    X(VK_STRUCTURE_TYPE_PRESENT_TIMES_INFO_GOOGLE, VkPresentTimesInfoGOOGLE) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_W_SCALING_STATE_CREATE_INFO_NV, VkPipelineViewportWScalingStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_SWIZZLE_STATE_CREATE_INFO_NV, VkPipelineViewportSwizzleStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DISCARD_RECTANGLE_PROPERTIES_EXT, VkPhysicalDeviceDiscardRectanglePropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_DISCARD_RECTANGLE_STATE_CREATE_INFO_EXT, VkPipelineDiscardRectangleStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_ATTRIBUTES_PROPERTIES_NVX, VkPhysicalDeviceMultiviewPerViewAttributesPropertiesNVX) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_INPUT_ATTACHMENT_ASPECT_CREATE_INFO, VkRenderPassInputAttachmentAspectCreateInfo) \
    X(VK_STRUCTURE_TYPE_DISPLAY_MODE_STEREO_PROPERTIES_NV, VkDisplayModeStereoPropertiesNV) \
    X(VK_STRUCTURE_TYPE_SHARED_PRESENT_SURFACE_CAPABILITIES_KHR, VkSharedPresentSurfaceCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES, VkPhysicalDevice16BitStorageFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, VkPhysicalDeviceSubgroupProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES, VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_POINT_CLIPPING_PROPERTIES, VkPhysicalDevicePointClippingProperties) \
    X(VK_STRUCTURE_TYPE_MEMORY_DEDICATED_REQUIREMENTS, VkMemoryDedicatedRequirements) \
    X(VK_STRUCTURE_TYPE_MEMORY_DEDICATED_ALLOCATE_INFO, VkMemoryDedicatedAllocateInfo) \
    X(VK_STRUCTURE_TYPE_IMAGE_VIEW_USAGE_CREATE_INFO, VkImageViewUsageCreateInfo) \
    X(VK_STRUCTURE_TYPE_IMAGE_VIEW_SLICED_CREATE_INFO_EXT, VkImageViewSlicedCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_DOMAIN_ORIGIN_STATE_CREATE_INFO, VkPipelineTessellationDomainOriginStateCreateInfo) \
    X(VK_STRUCTURE_TYPE_SAMPLER_YCBCR_CONVERSION_INFO, VkSamplerYcbcrConversionInfo) \
    X(VK_STRUCTURE_TYPE_BIND_IMAGE_PLANE_MEMORY_INFO, VkBindImagePlaneMemoryInfo) \
    X(VK_STRUCTURE_TYPE_IMAGE_PLANE_MEMORY_REQUIREMENTS_INFO, VkImagePlaneMemoryRequirementsInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES, VkPhysicalDeviceSamplerYcbcrConversionFeatures) \
    X(VK_STRUCTURE_TYPE_SAMPLER_YCBCR_CONVERSION_IMAGE_FORMAT_PROPERTIES, VkSamplerYcbcrConversionImageFormatProperties) \
    X(VK_STRUCTURE_TYPE_TEXTURE_LOD_GATHER_FORMAT_PROPERTIES_AMD, VkTextureLODGatherFormatPropertiesAMD) \
    X(VK_STRUCTURE_TYPE_PROTECTED_SUBMIT_INFO, VkProtectedSubmitInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROTECTED_MEMORY_FEATURES, VkPhysicalDeviceProtectedMemoryFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROTECTED_MEMORY_PROPERTIES, VkPhysicalDeviceProtectedMemoryProperties) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COVERAGE_TO_COLOR_STATE_CREATE_INFO_NV, VkPipelineCoverageToColorStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES, VkPhysicalDeviceSamplerFilterMinmaxProperties) \
    X(VK_STRUCTURE_TYPE_SAMPLE_LOCATIONS_INFO_EXT, VkSampleLocationsInfoEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_SAMPLE_LOCATIONS_BEGIN_INFO_EXT, VkRenderPassSampleLocationsBeginInfoEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_SAMPLE_LOCATIONS_STATE_CREATE_INFO_EXT, VkPipelineSampleLocationsStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SAMPLE_LOCATIONS_PROPERTIES_EXT, VkPhysicalDeviceSampleLocationsPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_SAMPLER_REDUCTION_MODE_CREATE_INFO, VkSamplerReductionModeCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BLEND_OPERATION_ADVANCED_FEATURES_EXT, VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTI_DRAW_FEATURES_EXT, VkPhysicalDeviceMultiDrawFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BLEND_OPERATION_ADVANCED_PROPERTIES_EXT, VkPhysicalDeviceBlendOperationAdvancedPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_ADVANCED_STATE_CREATE_INFO_EXT, VkPipelineColorBlendAdvancedStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INLINE_UNIFORM_BLOCK_FEATURES, VkPhysicalDeviceInlineUniformBlockFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES, VkPhysicalDeviceInlineUniformBlockProperties) \
    X(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_INLINE_UNIFORM_BLOCK, VkWriteDescriptorSetInlineUniformBlock) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_INLINE_UNIFORM_BLOCK_CREATE_INFO, VkDescriptorPoolInlineUniformBlockCreateInfo) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COVERAGE_MODULATION_STATE_CREATE_INFO_NV, VkPipelineCoverageModulationStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_IMAGE_FORMAT_LIST_CREATE_INFO, VkImageFormatListCreateInfo) \
    X(VK_STRUCTURE_TYPE_SHADER_MODULE_VALIDATION_CACHE_CREATE_INFO_EXT, VkShaderModuleValidationCacheCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES, VkPhysicalDeviceMaintenance3Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES, VkPhysicalDeviceMaintenance4Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_PROPERTIES, VkPhysicalDeviceMaintenance4Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_5_FEATURES, VkPhysicalDeviceMaintenance5Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_5_PROPERTIES, VkPhysicalDeviceMaintenance5Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_6_FEATURES, VkPhysicalDeviceMaintenance6Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_6_PROPERTIES, VkPhysicalDeviceMaintenance6Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_7_FEATURES_KHR, VkPhysicalDeviceMaintenance7FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_7_PROPERTIES_KHR, VkPhysicalDeviceMaintenance7PropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LAYERED_API_PROPERTIES_LIST_KHR, VkPhysicalDeviceLayeredApiPropertiesListKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LAYERED_API_VULKAN_PROPERTIES_KHR, VkPhysicalDeviceLayeredApiVulkanPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_8_FEATURES_KHR, VkPhysicalDeviceMaintenance8FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_9_FEATURES_KHR, VkPhysicalDeviceMaintenance9FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_9_PROPERTIES_KHR, VkPhysicalDeviceMaintenance9PropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_10_PROPERTIES_KHR, VkPhysicalDeviceMaintenance10PropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_10_FEATURES_KHR, VkPhysicalDeviceMaintenance10FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_OWNERSHIP_TRANSFER_PROPERTIES_KHR, VkQueueFamilyOwnershipTransferPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DRAW_PARAMETERS_FEATURES, VkPhysicalDeviceShaderDrawParametersFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES, VkPhysicalDeviceShaderFloat16Int8Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES, VkPhysicalDeviceFloatControlsProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES, VkPhysicalDeviceHostQueryResetFeatures) \
    X(VK_STRUCTURE_TYPE_DEVICE_QUEUE_GLOBAL_PRIORITY_CREATE_INFO, VkDeviceQueueGlobalPriorityCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES, VkPhysicalDeviceGlobalPriorityQueryFeatures) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_GLOBAL_PRIORITY_PROPERTIES, VkQueueFamilyGlobalPriorityProperties) \
    X(VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, VkDebugUtilsObjectNameInfoEXT) \
    X(VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT, VkDebugUtilsMessengerCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_MEMORY_REPORT_FEATURES_EXT, VkPhysicalDeviceDeviceMemoryReportFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_DEVICE_DEVICE_MEMORY_REPORT_CREATE_INFO_EXT, VkDeviceDeviceMemoryReportCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_IMPORT_MEMORY_HOST_POINTER_INFO_EXT, VkImportMemoryHostPointerInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT, VkPhysicalDeviceExternalMemoryHostPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CONSERVATIVE_RASTERIZATION_PROPERTIES_EXT, VkPhysicalDeviceConservativeRasterizationPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_AMD, VkPhysicalDeviceShaderCorePropertiesAMD) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_2_AMD, VkPhysicalDeviceShaderCoreProperties2AMD) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_CONSERVATIVE_STATE_CREATE_INFO_EXT, VkPipelineRasterizationConservativeStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_FEATURES, VkPhysicalDeviceDescriptorIndexingFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_PROPERTIES, VkPhysicalDeviceDescriptorIndexingProperties) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO, VkDescriptorSetLayoutBindingFlagsCreateInfo) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_ALLOCATE_INFO, VkDescriptorSetVariableDescriptorCountAllocateInfo) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_LAYOUT_SUPPORT, VkDescriptorSetVariableDescriptorCountLayoutSupport) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES, VkPhysicalDeviceTimelineSemaphoreFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_PROPERTIES, VkPhysicalDeviceTimelineSemaphoreProperties) \
    X(VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, VkSemaphoreTypeCreateInfo) \
    X(VK_STRUCTURE_TYPE_TIMELINE_SEMAPHORE_SUBMIT_INFO, VkTimelineSemaphoreSubmitInfo) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_DIVISOR_STATE_CREATE_INFO, VkPipelineVertexInputDivisorStateCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_EXT, VkPhysicalDeviceVertexAttributeDivisorPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES, VkPhysicalDeviceVertexAttributeDivisorProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PCI_BUS_INFO_PROPERTIES_EXT, VkPhysicalDevicePCIBusInfoPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_CONDITIONAL_RENDERING_INFO_EXT, VkCommandBufferInheritanceConditionalRenderingInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES, VkPhysicalDevice8BitStorageFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CONDITIONAL_RENDERING_FEATURES_EXT, VkPhysicalDeviceConditionalRenderingFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES, VkPhysicalDeviceVulkanMemoryModelFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES, VkPhysicalDeviceShaderAtomicInt64Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, VkPhysicalDeviceShaderAtomicFloatFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT, VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES, VkPhysicalDeviceVertexAttributeDivisorFeatures) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_CHECKPOINT_PROPERTIES_NV, VkQueueFamilyCheckpointPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES, VkPhysicalDeviceDepthStencilResolveProperties) \
    X(VK_STRUCTURE_TYPE_SUBPASS_DESCRIPTION_DEPTH_STENCIL_RESOLVE, VkSubpassDescriptionDepthStencilResolve) \
    X(VK_STRUCTURE_TYPE_IMAGE_VIEW_ASTC_DECODE_MODE_EXT, VkImageViewASTCDecodeModeEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ASTC_DECODE_FEATURES_EXT, VkPhysicalDeviceASTCDecodeFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT, VkPhysicalDeviceTransformFeedbackFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_PROPERTIES_EXT, VkPhysicalDeviceTransformFeedbackPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_STREAM_CREATE_INFO_EXT, VkPipelineRasterizationStateStreamCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_REPRESENTATIVE_FRAGMENT_TEST_FEATURES_NV, VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_REPRESENTATIVE_FRAGMENT_TEST_STATE_CREATE_INFO_NV, VkPipelineRepresentativeFragmentTestStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXCLUSIVE_SCISSOR_FEATURES_NV, VkPhysicalDeviceExclusiveScissorFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_EXCLUSIVE_SCISSOR_STATE_CREATE_INFO_NV, VkPipelineViewportExclusiveScissorStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CORNER_SAMPLED_IMAGE_FEATURES_NV, VkPhysicalDeviceCornerSampledImageFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR, VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_PROPERTIES_KHR, VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV, VkPhysicalDeviceShaderImageFootprintFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEDICATED_ALLOCATION_IMAGE_ALIASING_FEATURES_NV, VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_FEATURES_KHR, VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_FEATURES_NV, VkPhysicalDeviceCopyMemoryIndirectFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_KHR, VkPhysicalDeviceCopyMemoryIndirectPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_DECOMPRESSION_FEATURES_EXT, VkPhysicalDeviceMemoryDecompressionFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_EXT, VkPhysicalDeviceMemoryDecompressionPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_SHADING_RATE_IMAGE_STATE_CREATE_INFO_NV, VkPipelineViewportShadingRateImageStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADING_RATE_IMAGE_FEATURES_NV, VkPhysicalDeviceShadingRateImageFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADING_RATE_IMAGE_PROPERTIES_NV, VkPhysicalDeviceShadingRateImagePropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INVOCATION_MASK_FEATURES_HUAWEI, VkPhysicalDeviceInvocationMaskFeaturesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_COARSE_SAMPLE_ORDER_STATE_CREATE_INFO_NV, VkPipelineViewportCoarseSampleOrderStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_NV, VkPhysicalDeviceMeshShaderFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_NV, VkPhysicalDeviceMeshShaderPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT, VkPhysicalDeviceMeshShaderFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_EXT, VkPhysicalDeviceMeshShaderPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR, VkWriteDescriptorSetAccelerationStructureKHR) \
    X(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_NV, VkWriteDescriptorSetAccelerationStructureNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR, VkPhysicalDeviceAccelerationStructureFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR, VkPhysicalDeviceRayTracingPipelineFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR, VkPhysicalDeviceRayQueryFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_PROPERTIES_KHR, VkPhysicalDeviceAccelerationStructurePropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR, VkPhysicalDeviceRayTracingPipelinePropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PROPERTIES_NV, VkPhysicalDeviceRayTracingPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_MAINTENANCE_1_FEATURES_KHR, VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_DRM_FORMAT_MODIFIER_PROPERTIES_LIST_EXT, VkDrmFormatModifierPropertiesListEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_DRM_FORMAT_MODIFIER_INFO_EXT, VkPhysicalDeviceImageDrmFormatModifierInfoEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_DRM_FORMAT_MODIFIER_LIST_CREATE_INFO_EXT, VkImageDrmFormatModifierListCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_DRM_FORMAT_MODIFIER_EXPLICIT_CREATE_INFO_EXT, VkImageDrmFormatModifierExplicitCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_STENCIL_USAGE_CREATE_INFO, VkImageStencilUsageCreateInfo) \
    X(VK_STRUCTURE_TYPE_DEVICE_MEMORY_OVERALLOCATION_CREATE_INFO_AMD, VkDeviceMemoryOverallocationCreateInfoAMD) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT, VkPhysicalDeviceFragmentDensityMapFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_2_FEATURES_EXT, VkPhysicalDeviceFragmentDensityMap2FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_EXT, VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_PROPERTIES_EXT, VkPhysicalDeviceFragmentDensityMapPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_2_PROPERTIES_EXT, VkPhysicalDeviceFragmentDensityMap2PropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_EXT, VkPhysicalDeviceFragmentDensityMapOffsetPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_FRAGMENT_DENSITY_MAP_CREATE_INFO_EXT, VkRenderPassFragmentDensityMapCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_FRAGMENT_DENSITY_MAP_OFFSET_END_INFO_EXT, VkRenderPassFragmentDensityMapOffsetEndInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES, VkPhysicalDeviceScalarBlockLayoutFeatures) \
    X(VK_STRUCTURE_TYPE_SURFACE_PROTECTED_CAPABILITIES_KHR, VkSurfaceProtectedCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES, VkPhysicalDeviceUniformBufferStandardLayoutFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLIP_ENABLE_FEATURES_EXT, VkPhysicalDeviceDepthClipEnableFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_DEPTH_CLIP_STATE_CREATE_INFO_EXT, VkPipelineRasterizationDepthClipStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT, VkPhysicalDeviceMemoryBudgetPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PRIORITY_FEATURES_EXT, VkPhysicalDeviceMemoryPriorityFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_MEMORY_PRIORITY_ALLOCATE_INFO_EXT, VkMemoryPriorityAllocateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PAGEABLE_DEVICE_LOCAL_MEMORY_FEATURES_EXT, VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES, VkPhysicalDeviceBufferDeviceAddressFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_EXT, VkPhysicalDeviceBufferDeviceAddressFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_BUFFER_OPAQUE_CAPTURE_ADDRESS_CREATE_INFO, VkBufferOpaqueCaptureAddressCreateInfo) \
    X(VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_CREATE_INFO_EXT, VkBufferDeviceAddressCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_VIEW_IMAGE_FORMAT_INFO_EXT, VkPhysicalDeviceImageViewImageFormatInfoEXT) \
    X(VK_STRUCTURE_TYPE_FILTER_CUBIC_IMAGE_VIEW_IMAGE_FORMAT_PROPERTIES_EXT, VkFilterCubicImageViewImageFormatPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES, VkPhysicalDeviceImagelessFramebufferFeatures) \
    X(VK_STRUCTURE_TYPE_FRAMEBUFFER_ATTACHMENTS_CREATE_INFO, VkFramebufferAttachmentsCreateInfo) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_ATTACHMENT_BEGIN_INFO, VkRenderPassAttachmentBeginInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TEXTURE_COMPRESSION_ASTC_HDR_FEATURES, VkPhysicalDeviceTextureCompressionASTCHDRFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_NV, VkPhysicalDeviceCooperativeMatrixFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV, VkPhysicalDeviceCooperativeMatrixPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_YCBCR_IMAGE_ARRAYS_FEATURES_EXT, VkPhysicalDeviceYcbcrImageArraysFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_CREATION_FEEDBACK_CREATE_INFO, VkPipelineCreationFeedbackCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_BARRIER_FEATURES_NV, VkPhysicalDevicePresentBarrierFeaturesNV) \
    X(VK_STRUCTURE_TYPE_SURFACE_CAPABILITIES_PRESENT_BARRIER_NV, VkSurfaceCapabilitiesPresentBarrierNV) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_PRESENT_BARRIER_CREATE_INFO_NV, VkSwapchainPresentBarrierCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR, VkPhysicalDevicePerformanceQueryFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_PROPERTIES_KHR, VkPhysicalDevicePerformanceQueryPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_QUERY_POOL_PERFORMANCE_CREATE_INFO_KHR, VkQueryPoolPerformanceCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PERFORMANCE_QUERY_SUBMIT_INFO_KHR, VkPerformanceQuerySubmitInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COVERAGE_REDUCTION_MODE_FEATURES_NV, VkPhysicalDeviceCoverageReductionModeFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COVERAGE_REDUCTION_STATE_CREATE_INFO_NV, VkPipelineCoverageReductionStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_FUNCTIONS_2_FEATURES_INTEL, VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL) \
    X(VK_STRUCTURE_TYPE_QUERY_POOL_PERFORMANCE_QUERY_CREATE_INFO_INTEL, VkQueryPoolPerformanceQueryCreateInfoINTEL) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR, VkPhysicalDeviceShaderClockFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INDEX_TYPE_UINT8_FEATURES, VkPhysicalDeviceIndexTypeUint8Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SM_BUILTINS_PROPERTIES_NV, VkPhysicalDeviceShaderSMBuiltinsPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SM_BUILTINS_FEATURES_NV, VkPhysicalDeviceShaderSMBuiltinsFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT, VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES, VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures) \
    X(VK_STRUCTURE_TYPE_ATTACHMENT_REFERENCE_STENCIL_LAYOUT, VkAttachmentReferenceStencilLayout) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRIMITIVE_TOPOLOGY_LIST_RESTART_FEATURES_EXT, VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_ATTACHMENT_DESCRIPTION_STENCIL_LAYOUT, VkAttachmentDescriptionStencilLayout) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR, VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES, VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TEXEL_BUFFER_ALIGNMENT_FEATURES_EXT, VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES, VkPhysicalDeviceTexelBufferAlignmentProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES, VkPhysicalDeviceSubgroupSizeControlFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES, VkPhysicalDeviceSubgroupSizeControlProperties) \
    X(VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO, VkPipelineShaderStageRequiredSubgroupSizeCreateInfo) \
    X(VK_STRUCTURE_TYPE_SUBPASS_SHADING_PIPELINE_CREATE_INFO_HUAWEI, VkSubpassShadingPipelineCreateInfoHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBPASS_SHADING_PROPERTIES_HUAWEI, VkPhysicalDeviceSubpassShadingPropertiesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_PROPERTIES_HUAWEI, VkPhysicalDeviceClusterCullingShaderPropertiesHUAWEI) \
    X(VK_STRUCTURE_TYPE_MEMORY_OPAQUE_CAPTURE_ADDRESS_ALLOCATE_INFO, VkMemoryOpaqueCaptureAddressAllocateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINE_RASTERIZATION_FEATURES, VkPhysicalDeviceLineRasterizationFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINE_RASTERIZATION_PROPERTIES, VkPhysicalDeviceLineRasterizationProperties) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_LINE_STATE_CREATE_INFO, VkPipelineRasterizationLineStateCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES, VkPhysicalDevicePipelineCreationCacheControlFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, VkPhysicalDeviceVulkan11Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES, VkPhysicalDeviceVulkan11Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, VkPhysicalDeviceVulkan12Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES, VkPhysicalDeviceVulkan12Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, VkPhysicalDeviceVulkan13Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES, VkPhysicalDeviceVulkan13Properties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_4_FEATURES, VkPhysicalDeviceVulkan14Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_4_PROPERTIES, VkPhysicalDeviceVulkan14Properties) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COMPILER_CONTROL_CREATE_INFO_AMD, VkPipelineCompilerControlCreateInfoAMD) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COHERENT_MEMORY_FEATURES_AMD, VkPhysicalDeviceCoherentMemoryFeaturesAMD) \
    X(VK_STRUCTURE_TYPE_SAMPLER_CUSTOM_BORDER_COLOR_CREATE_INFO_EXT, VkSamplerCustomBorderColorCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUSTOM_BORDER_COLOR_PROPERTIES_EXT, VkPhysicalDeviceCustomBorderColorPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUSTOM_BORDER_COLOR_FEATURES_EXT, VkPhysicalDeviceCustomBorderColorFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_SAMPLER_BORDER_COLOR_COMPONENT_MAPPING_CREATE_INFO_EXT, VkSamplerBorderColorComponentMappingCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BORDER_COLOR_SWIZZLE_FEATURES_EXT, VkPhysicalDeviceBorderColorSwizzleFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_LINEAR_SWEPT_SPHERES_DATA_NV, VkAccelerationStructureGeometryLinearSweptSpheresDataNV) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_SPHERES_DATA_NV, VkAccelerationStructureGeometrySpheresDataNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR, VkPipelineLibraryCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_FEATURES_EXT, VkPhysicalDeviceExtendedDynamicStateFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_2_FEATURES_EXT, VkPhysicalDeviceExtendedDynamicState2FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_3_FEATURES_EXT, VkPhysicalDeviceExtendedDynamicState3FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_3_PROPERTIES_EXT, VkPhysicalDeviceExtendedDynamicState3PropertiesEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_TRANSFORM_BEGIN_INFO_QCOM, VkRenderPassTransformBeginInfoQCOM) \
    X(VK_STRUCTURE_TYPE_COPY_COMMAND_TRANSFORM_INFO_QCOM, VkCopyCommandTransformInfoQCOM) \
    X(VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDER_PASS_TRANSFORM_INFO_QCOM, VkCommandBufferInheritanceRenderPassTransformInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_FEATURES_NV, VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_PROPERTIES_NV, VkPhysicalDevicePartitionedAccelerationStructurePropertiesNV) \
    X(VK_STRUCTURE_TYPE_PARTITIONED_ACCELERATION_STRUCTURE_FLAGS_NV, VkPartitionedAccelerationStructureFlagsNV) \
    X(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_PARTITIONED_ACCELERATION_STRUCTURE_NV, VkWriteDescriptorSetPartitionedAccelerationStructureNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DIAGNOSTICS_CONFIG_FEATURES_NV, VkPhysicalDeviceDiagnosticsConfigFeaturesNV) \
    X(VK_STRUCTURE_TYPE_DEVICE_DIAGNOSTICS_CONFIG_CREATE_INFO_NV, VkDeviceDiagnosticsConfigCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES, VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR, VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_KHR, VkPhysicalDeviceRobustness2FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_PROPERTIES_KHR, VkPhysicalDeviceRobustness2PropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES, VkPhysicalDeviceImageRobustnessFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR, VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR, VkPhysicalDevicePortabilitySubsetFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_PROPERTIES_KHR, VkPhysicalDevicePortabilitySubsetPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_4444_FORMATS_FEATURES_EXT, VkPhysicalDevice4444FormatsFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBPASS_SHADING_FEATURES_HUAWEI, VkPhysicalDeviceSubpassShadingFeaturesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_FEATURES_HUAWEI, VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_VRS_FEATURES_HUAWEI, VkPhysicalDeviceClusterCullingShaderVrsFeaturesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT, VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR, VkFragmentShadingRateAttachmentInfoKHR) \
    X(VK_STRUCTURE_TYPE_PIPELINE_FRAGMENT_SHADING_RATE_STATE_CREATE_INFO_KHR, VkPipelineFragmentShadingRateStateCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR, VkPhysicalDeviceFragmentShadingRateFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_PROPERTIES_KHR, VkPhysicalDeviceFragmentShadingRatePropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES, VkPhysicalDeviceShaderTerminateInvocationFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_ENUMS_FEATURES_NV, VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_ENUMS_PROPERTIES_NV, VkPhysicalDeviceFragmentShadingRateEnumsPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PIPELINE_FRAGMENT_SHADING_RATE_ENUM_STATE_CREATE_INFO_NV, VkPipelineFragmentShadingRateEnumStateCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_2D_VIEW_OF_3D_FEATURES_EXT, VkPhysicalDeviceImage2DViewOf3DFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_SLICED_VIEW_OF_3D_FEATURES_EXT, VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ATTACHMENT_FEEDBACK_LOOP_DYNAMIC_STATE_FEATURES_EXT, VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LEGACY_VERTEX_ATTRIBUTES_FEATURES_EXT, VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LEGACY_VERTEX_ATTRIBUTES_PROPERTIES_EXT, VkPhysicalDeviceLegacyVertexAttributesPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT, VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_MUTABLE_DESCRIPTOR_TYPE_CREATE_INFO_EXT, VkMutableDescriptorTypeCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLIP_CONTROL_FEATURES_EXT, VkPhysicalDeviceDepthClipControlFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ZERO_INITIALIZE_DEVICE_MEMORY_FEATURES_EXT, VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUSTOM_RESOLVE_FEATURES_EXT, VkPhysicalDeviceCustomResolveFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_CUSTOM_RESOLVE_CREATE_INFO_EXT, VkCustomResolveCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_EXT, VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_EXT, VkPhysicalDeviceDeviceGeneratedCommandsPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_GENERATED_COMMANDS_PIPELINE_INFO_EXT, VkGeneratedCommandsPipelineInfoEXT) \
    X(VK_STRUCTURE_TYPE_GENERATED_COMMANDS_SHADER_INFO_EXT, VkGeneratedCommandsShaderInfoEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_DEPTH_CLIP_CONTROL_CREATE_INFO_EXT, VkPipelineViewportDepthClipControlCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLAMP_CONTROL_FEATURES_EXT, VkPhysicalDeviceDepthClampControlFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_DEPTH_CLAMP_CONTROL_CREATE_INFO_EXT, VkPipelineViewportDepthClampControlCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_INPUT_DYNAMIC_STATE_FEATURES_EXT, VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_MEMORY_RDMA_FEATURES_NV, VkPhysicalDeviceExternalMemoryRDMAFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR, VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COLOR_WRITE_ENABLE_FEATURES_EXT, VkPhysicalDeviceColorWriteEnableFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_COLOR_WRITE_CREATE_INFO_EXT, VkPipelineColorWriteCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_MEMORY_BARRIER_2, VkMemoryBarrier2) \
    X(VK_STRUCTURE_TYPE_MEMORY_BARRIER_ACCESS_FLAGS_3_KHR, VkMemoryBarrierAccessFlags3KHR) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_CHECKPOINT_PROPERTIES_2_NV, VkQueueFamilyCheckpointProperties2NV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SYNCHRONIZATION_2_FEATURES, VkPhysicalDeviceSynchronization2Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_UNIFIED_IMAGE_LAYOUTS_FEATURES_KHR, VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_IMAGE_COPY_FEATURES, VkPhysicalDeviceHostImageCopyFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_IMAGE_COPY_PROPERTIES, VkPhysicalDeviceHostImageCopyProperties) \
    X(VK_STRUCTURE_TYPE_SUBRESOURCE_HOST_MEMCPY_SIZE, VkSubresourceHostMemcpySize) \
    X(VK_STRUCTURE_TYPE_HOST_IMAGE_COPY_DEVICE_PERFORMANCE_QUERY, VkHostImageCopyDevicePerformanceQuery) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRIMITIVES_GENERATED_QUERY_FEATURES_EXT, VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LEGACY_DITHERING_FEATURES_EXT, VkPhysicalDeviceLegacyDitheringFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_FEATURES_EXT, VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_SURFACE_CAPABILITIES_PRESENT_ID_2_KHR, VkSurfaceCapabilitiesPresentId2KHR) \
    X(VK_STRUCTURE_TYPE_SURFACE_CAPABILITIES_PRESENT_WAIT_2_KHR, VkSurfaceCapabilitiesPresentWait2KHR) \
    X(VK_STRUCTURE_TYPE_SUBPASS_RESOLVE_PERFORMANCE_QUERY_EXT, VkSubpassResolvePerformanceQueryEXT) \
    X(VK_STRUCTURE_TYPE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_INFO_EXT, VkMultisampledRenderToSingleSampledInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES, VkPhysicalDevicePipelineProtectedAccessFeatures) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_VIDEO_PROPERTIES_KHR, VkQueueFamilyVideoPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_QUEUE_FAMILY_QUERY_RESULT_STATUS_PROPERTIES_KHR, VkQueueFamilyQueryResultStatusPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_PROFILE_LIST_INFO_KHR, VkVideoProfileListInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_QUANTIZATION_MAP_CAPABILITIES_KHR, VkVideoEncodeQuantizationMapCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_QUANTIZATION_MAP_CAPABILITIES_KHR, VkVideoEncodeH264QuantizationMapCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_QUANTIZATION_MAP_CAPABILITIES_KHR, VkVideoEncodeH265QuantizationMapCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_QUANTIZATION_MAP_CAPABILITIES_KHR, VkVideoEncodeAV1QuantizationMapCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_FORMAT_QUANTIZATION_MAP_PROPERTIES_KHR, VkVideoFormatQuantizationMapPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_FORMAT_H265_QUANTIZATION_MAP_PROPERTIES_KHR, VkVideoFormatH265QuantizationMapPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_FORMAT_AV1_QUANTIZATION_MAP_PROPERTIES_KHR, VkVideoFormatAV1QuantizationMapPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_PROFILE_INFO_KHR, VkVideoProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_CAPABILITIES_KHR, VkVideoDecodeCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_USAGE_INFO_KHR, VkVideoDecodeUsageInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_MAINTENANCE_1_FEATURES_KHR, VkPhysicalDeviceVideoMaintenance1FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_MAINTENANCE_2_FEATURES_KHR, VkPhysicalDeviceVideoMaintenance2FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_INLINE_QUERY_INFO_KHR, VkVideoInlineQueryInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_PROFILE_INFO_KHR, VkVideoDecodeH264ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_CAPABILITIES_KHR, VkVideoDecodeH264CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_SESSION_PARAMETERS_ADD_INFO_KHR, VkVideoDecodeH264SessionParametersAddInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoDecodeH264SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_INLINE_SESSION_PARAMETERS_INFO_KHR, VkVideoDecodeH264InlineSessionParametersInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_PICTURE_INFO_KHR, VkVideoDecodeH264PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H264_DPB_SLOT_INFO_KHR, VkVideoDecodeH264DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_PROFILE_INFO_KHR, VkVideoDecodeH265ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_CAPABILITIES_KHR, VkVideoDecodeH265CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_SESSION_PARAMETERS_ADD_INFO_KHR, VkVideoDecodeH265SessionParametersAddInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoDecodeH265SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_INLINE_SESSION_PARAMETERS_INFO_KHR, VkVideoDecodeH265InlineSessionParametersInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_PICTURE_INFO_KHR, VkVideoDecodeH265PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_H265_DPB_SLOT_INFO_KHR, VkVideoDecodeH265DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_DECODE_VP9_FEATURES_KHR, VkPhysicalDeviceVideoDecodeVP9FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_VP9_PROFILE_INFO_KHR, VkVideoDecodeVP9ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_VP9_CAPABILITIES_KHR, VkVideoDecodeVP9CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_VP9_PICTURE_INFO_KHR, VkVideoDecodeVP9PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_PROFILE_INFO_KHR, VkVideoDecodeAV1ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_CAPABILITIES_KHR, VkVideoDecodeAV1CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoDecodeAV1SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_INLINE_SESSION_PARAMETERS_INFO_KHR, VkVideoDecodeAV1InlineSessionParametersInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_PICTURE_INFO_KHR, VkVideoDecodeAV1PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_DECODE_AV1_DPB_SLOT_INFO_KHR, VkVideoDecodeAV1DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_USAGE_INFO_KHR, VkVideoEncodeUsageInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_QUANTIZATION_MAP_INFO_KHR, VkVideoEncodeQuantizationMapInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_QUANTIZATION_MAP_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoEncodeQuantizationMapSessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_ENCODE_QUANTIZATION_MAP_FEATURES_KHR, VkPhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_QUERY_POOL_VIDEO_ENCODE_FEEDBACK_CREATE_INFO_KHR, VkQueryPoolVideoEncodeFeedbackCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_QUALITY_LEVEL_INFO_KHR, VkVideoEncodeQualityLevelInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_RATE_CONTROL_INFO_KHR, VkVideoEncodeRateControlInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_CAPABILITIES_KHR, VkVideoEncodeCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_CAPABILITIES_KHR, VkVideoEncodeH264CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_QUALITY_LEVEL_PROPERTIES_KHR, VkVideoEncodeH264QualityLevelPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_SESSION_CREATE_INFO_KHR, VkVideoEncodeH264SessionCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_SESSION_PARAMETERS_ADD_INFO_KHR, VkVideoEncodeH264SessionParametersAddInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoEncodeH264SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_SESSION_PARAMETERS_GET_INFO_KHR, VkVideoEncodeH264SessionParametersGetInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_SESSION_PARAMETERS_FEEDBACK_INFO_KHR, VkVideoEncodeH264SessionParametersFeedbackInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_DPB_SLOT_INFO_KHR, VkVideoEncodeH264DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_PICTURE_INFO_KHR, VkVideoEncodeH264PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_PROFILE_INFO_KHR, VkVideoEncodeH264ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_RATE_CONTROL_INFO_KHR, VkVideoEncodeH264RateControlInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_GOP_REMAINING_FRAME_INFO_KHR, VkVideoEncodeH264GopRemainingFrameInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H264_RATE_CONTROL_LAYER_INFO_KHR, VkVideoEncodeH264RateControlLayerInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_CAPABILITIES_KHR, VkVideoEncodeH265CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_QUALITY_LEVEL_PROPERTIES_KHR, VkVideoEncodeH265QualityLevelPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_SESSION_CREATE_INFO_KHR, VkVideoEncodeH265SessionCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_SESSION_PARAMETERS_ADD_INFO_KHR, VkVideoEncodeH265SessionParametersAddInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoEncodeH265SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_SESSION_PARAMETERS_GET_INFO_KHR, VkVideoEncodeH265SessionParametersGetInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_SESSION_PARAMETERS_FEEDBACK_INFO_KHR, VkVideoEncodeH265SessionParametersFeedbackInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_PICTURE_INFO_KHR, VkVideoEncodeH265PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_RATE_CONTROL_INFO_KHR, VkVideoEncodeH265RateControlInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_GOP_REMAINING_FRAME_INFO_KHR, VkVideoEncodeH265GopRemainingFrameInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_RATE_CONTROL_LAYER_INFO_KHR, VkVideoEncodeH265RateControlLayerInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_PROFILE_INFO_KHR, VkVideoEncodeH265ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_H265_DPB_SLOT_INFO_KHR, VkVideoEncodeH265DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_CAPABILITIES_KHR, VkVideoEncodeAV1CapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_QUALITY_LEVEL_PROPERTIES_KHR, VkVideoEncodeAV1QualityLevelPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_ENCODE_AV1_FEATURES_KHR, VkPhysicalDeviceVideoEncodeAV1FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_SESSION_CREATE_INFO_KHR, VkVideoEncodeAV1SessionCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_SESSION_PARAMETERS_CREATE_INFO_KHR, VkVideoEncodeAV1SessionParametersCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_DPB_SLOT_INFO_KHR, VkVideoEncodeAV1DpbSlotInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_PICTURE_INFO_KHR, VkVideoEncodeAV1PictureInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_PROFILE_INFO_KHR, VkVideoEncodeAV1ProfileInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_RATE_CONTROL_INFO_KHR, VkVideoEncodeAV1RateControlInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_GOP_REMAINING_FRAME_INFO_KHR, VkVideoEncodeAV1GopRemainingFrameInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_AV1_RATE_CONTROL_LAYER_INFO_KHR, VkVideoEncodeAV1RateControlLayerInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INHERITED_VIEWPORT_SCISSOR_FEATURES_NV, VkPhysicalDeviceInheritedViewportScissorFeaturesNV) \
    X(VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_VIEWPORT_SCISSOR_INFO_NV, VkCommandBufferInheritanceViewportScissorInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_YCBCR_2_PLANE_444_FORMATS_FEATURES_EXT, VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROVOKING_VERTEX_FEATURES_EXT, VkPhysicalDeviceProvokingVertexFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROVOKING_VERTEX_PROPERTIES_EXT, VkPhysicalDeviceProvokingVertexPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_PROVOKING_VERTEX_STATE_CREATE_INFO_EXT, VkPipelineRasterizationProvokingVertexStateCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_INTRA_REFRESH_CAPABILITIES_KHR, VkVideoEncodeIntraRefreshCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_SESSION_INTRA_REFRESH_CREATE_INFO_KHR, VkVideoEncodeSessionIntraRefreshCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_INTRA_REFRESH_INFO_KHR, VkVideoEncodeIntraRefreshInfoKHR) \
    X(VK_STRUCTURE_TYPE_VIDEO_REFERENCE_INTRA_REFRESH_INFO_KHR, VkVideoReferenceIntraRefreshInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_ENCODE_INTRA_REFRESH_FEATURES_KHR, VkPhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_CU_MODULE_TEXTURING_MODE_CREATE_INFO_NVX, VkCuModuleTexturingModeCreateInfoNVX) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_FEATURES_EXT, VkPhysicalDeviceDescriptorBufferFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_PROPERTIES_EXT, VkPhysicalDeviceDescriptorBufferPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_DENSITY_MAP_PROPERTIES_EXT, VkPhysicalDeviceDescriptorBufferDensityMapPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_BUFFER_BINDING_PUSH_DESCRIPTOR_BUFFER_HANDLE_EXT, VkDescriptorBufferBindingPushDescriptorBufferHandleEXT) \
    X(VK_STRUCTURE_TYPE_OPAQUE_CAPTURE_DESCRIPTOR_DATA_CREATE_INFO_EXT, VkOpaqueCaptureDescriptorDataCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES, VkPhysicalDeviceShaderIntegerDotProductFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES, VkPhysicalDeviceShaderIntegerDotProductProperties) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRM_PROPERTIES_EXT, VkPhysicalDeviceDrmPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR, VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_PROPERTIES_KHR, VkPhysicalDeviceFragmentShaderBarycentricPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FMA_FEATURES_KHR, VkPhysicalDeviceShaderFmaFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV, VkPhysicalDeviceRayTracingMotionBlurFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_VALIDATION_FEATURES_NV, VkPhysicalDeviceRayTracingValidationFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV, VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_MOTION_TRIANGLES_DATA_NV, VkAccelerationStructureGeometryMotionTrianglesDataNV) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_MOTION_INFO_NV, VkAccelerationStructureMotionInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RGBA10X6_FORMATS_FEATURES_EXT, VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_FORMAT_PROPERTIES_3, VkFormatProperties3) \
    X(VK_STRUCTURE_TYPE_DRM_FORMAT_MODIFIER_PROPERTIES_LIST_2_EXT, VkDrmFormatModifierPropertiesList2EXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, VkPipelineRenderingCreateInfo) \
    X(VK_STRUCTURE_TYPE_RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR, VkRenderingFragmentShadingRateAttachmentInfoKHR) \
    X(VK_STRUCTURE_TYPE_RENDERING_FRAGMENT_DENSITY_MAP_ATTACHMENT_INFO_EXT, VkRenderingFragmentDensityMapAttachmentInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES, VkPhysicalDeviceDynamicRenderingFeatures) \
    X(VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO, VkCommandBufferInheritanceRenderingInfo) \
    X(VK_STRUCTURE_TYPE_ATTACHMENT_SAMPLE_COUNT_INFO_AMD, VkAttachmentSampleCountInfoAMD) \
    X(VK_STRUCTURE_TYPE_MULTIVIEW_PER_VIEW_ATTRIBUTES_INFO_NVX, VkMultiviewPerViewAttributesInfoNVX) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_VIEW_MIN_LOD_FEATURES_EXT, VkPhysicalDeviceImageViewMinLodFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_VIEW_MIN_LOD_CREATE_INFO_EXT, VkImageViewMinLodCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_EXT, VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINEAR_COLOR_ATTACHMENT_FEATURES_NV, VkPhysicalDeviceLinearColorAttachmentFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT, VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_BINARY_FEATURES_KHR, VkPhysicalDevicePipelineBinaryFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_DEVICE_PIPELINE_BINARY_INTERNAL_CACHE_CONTROL_KHR, VkDevicePipelineBinaryInternalCacheControlKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_BINARY_PROPERTIES_KHR, VkPhysicalDevicePipelineBinaryPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_PROPERTIES_EXT, VkPhysicalDeviceGraphicsPipelineLibraryPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT, VkGraphicsPipelineLibraryCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE, VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_NESTED_COMMAND_BUFFER_FEATURES_EXT, VkPhysicalDeviceNestedCommandBufferFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_NESTED_COMMAND_BUFFER_PROPERTIES_EXT, VkPhysicalDeviceNestedCommandBufferPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT, VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_PROPERTIES_EXT, VkPhysicalDeviceShaderModuleIdentifierPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT, VkPipelineShaderStageModuleIdentifierCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_COMPRESSION_CONTROL_EXT, VkImageCompressionControlEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_COMPRESSION_CONTROL_FEATURES_EXT, VkPhysicalDeviceImageCompressionControlFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_IMAGE_COMPRESSION_PROPERTIES_EXT, VkImageCompressionPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_COMPRESSION_CONTROL_SWAPCHAIN_FEATURES_EXT, VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_CREATION_CONTROL_EXT, VkRenderPassCreationControlEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_CREATION_FEEDBACK_CREATE_INFO_EXT, VkRenderPassCreationFeedbackCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_SUBPASS_FEEDBACK_CREATE_INFO_EXT, VkRenderPassSubpassFeedbackCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBPASS_MERGE_FEEDBACK_FEATURES_EXT, VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_OPACITY_MICROMAP_FEATURES_EXT, VkPhysicalDeviceOpacityMicromapFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_OPACITY_MICROMAP_PROPERTIES_EXT, VkPhysicalDeviceOpacityMicromapPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_TRIANGLES_OPACITY_MICROMAP_EXT, VkAccelerationStructureTrianglesOpacityMicromapEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DISPLACEMENT_MICROMAP_FEATURES_NV, VkPhysicalDeviceDisplacementMicromapFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DISPLACEMENT_MICROMAP_PROPERTIES_NV, VkPhysicalDeviceDisplacementMicromapPropertiesNV) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_TRIANGLES_DISPLACEMENT_MICROMAP_NV, VkAccelerationStructureTrianglesDisplacementMicromapNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_PROPERTIES_FEATURES_EXT, VkPhysicalDevicePipelinePropertiesFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD, VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_ACQUIRE_UNMODIFIED_EXT, VkExternalMemoryAcquireUnmodifiedEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT, VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_ROBUSTNESS_FEATURES, VkPhysicalDevicePipelineRobustnessFeatures) \
    X(VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO, VkPipelineRobustnessCreateInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES, VkPhysicalDevicePipelineRobustnessProperties) \
    X(VK_STRUCTURE_TYPE_IMAGE_VIEW_SAMPLE_WEIGHT_CREATE_INFO_QCOM, VkImageViewSampleWeightCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_PROCESSING_FEATURES_QCOM, VkPhysicalDeviceImageProcessingFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_PROCESSING_PROPERTIES_QCOM, VkPhysicalDeviceImageProcessingPropertiesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TILE_PROPERTIES_FEATURES_QCOM, VkPhysicalDeviceTilePropertiesFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_TILE_MEMORY_BIND_INFO_QCOM, VkTileMemoryBindInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_AMIGO_PROFILING_FEATURES_SEC, VkPhysicalDeviceAmigoProfilingFeaturesSEC) \
    X(VK_STRUCTURE_TYPE_AMIGO_PROFILING_SUBMIT_INFO_SEC, VkAmigoProfilingSubmitInfoSEC) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ATTACHMENT_FEEDBACK_LOOP_LAYOUT_FEATURES_EXT, VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_ATTACHMENT_FEEDBACK_LOOP_INFO_EXT, VkAttachmentFeedbackLoopInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ADDRESS_BINDING_REPORT_FEATURES_EXT, VkPhysicalDeviceAddressBindingReportFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_FLAGS_INFO_KHR, VkRenderingAttachmentFlagsInfoKHR) \
    X(VK_STRUCTURE_TYPE_RESOLVE_IMAGE_MODE_INFO_KHR, VkResolveImageModeInfoKHR) \
    X(VK_STRUCTURE_TYPE_DEVICE_ADDRESS_BINDING_CALLBACK_DATA_EXT, VkDeviceAddressBindingCallbackDataEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_OPTICAL_FLOW_FEATURES_NV, VkPhysicalDeviceOpticalFlowFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_OPTICAL_FLOW_PROPERTIES_NV, VkPhysicalDeviceOpticalFlowPropertiesNV) \
    X(VK_STRUCTURE_TYPE_OPTICAL_FLOW_IMAGE_FORMAT_INFO_NV, VkOpticalFlowImageFormatInfoNV) \
    X(VK_STRUCTURE_TYPE_OPTICAL_FLOW_SESSION_CREATE_PRIVATE_DATA_INFO_NV, VkOpticalFlowSessionCreatePrivateDataInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FAULT_FEATURES_EXT, VkPhysicalDeviceFaultFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_LIBRARY_GROUP_HANDLES_FEATURES_EXT, VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_DEPTH_BIAS_REPRESENTATION_INFO_EXT, VkDepthBiasRepresentationInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_BUILTINS_PROPERTIES_ARM, VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM, VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM) \
    X(VK_STRUCTURE_TYPE_FRAME_BOUNDARY_EXT, VkFrameBoundaryEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAME_BOUNDARY_FEATURES_EXT, VkPhysicalDeviceFrameBoundaryFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_UNUSED_ATTACHMENTS_FEATURES_EXT, VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INTERNALLY_SYNCHRONIZED_QUEUES_FEATURES_KHR, VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_SURFACE_PRESENT_MODE_KHR, VkSurfacePresentModeKHR) \
    X(VK_STRUCTURE_TYPE_SURFACE_PRESENT_SCALING_CAPABILITIES_KHR, VkSurfacePresentScalingCapabilitiesKHR) \
    X(VK_STRUCTURE_TYPE_SURFACE_PRESENT_MODE_COMPATIBILITY_KHR, VkSurfacePresentModeCompatibilityKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SWAPCHAIN_MAINTENANCE_1_FEATURES_KHR, VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_PRESENT_FENCE_INFO_KHR, VkSwapchainPresentFenceInfoKHR) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_PRESENT_MODES_CREATE_INFO_KHR, VkSwapchainPresentModesCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_PRESENT_MODE_INFO_KHR, VkSwapchainPresentModeInfoKHR) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_PRESENT_SCALING_CREATE_INFO_KHR, VkSwapchainPresentScalingCreateInfoKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_BIAS_CONTROL_FEATURES_EXT, VkPhysicalDeviceDepthBiasControlFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_EXT, VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_NV, VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_EXT, VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_NV, VkPhysicalDeviceRayTracingInvocationReorderPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_FEATURES_NV, VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_PROPERTIES_NV, VkPhysicalDeviceExtendedSparseAddressSpacePropertiesNV) \
    X(VK_STRUCTURE_TYPE_DIRECT_DRIVER_LOADING_LIST_LUNARG, VkDirectDriverLoadingListLUNARG) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_VIEWPORTS_FEATURES_QCOM, VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR, VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_ARM, VkPhysicalDeviceShaderCorePropertiesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_RENDER_AREAS_FEATURES_QCOM, VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_MULTIVIEW_PER_VIEW_RENDER_AREAS_RENDER_PASS_BEGIN_INFO_QCOM, VkMultiviewPerViewRenderAreasRenderPassBeginInfoQCOM) \
    X(VK_STRUCTURE_TYPE_QUERY_LOW_LATENCY_SUPPORT_NV, VkQueryLowLatencySupportNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT, VkPhysicalDeviceShaderObjectFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_PROPERTIES_EXT, VkPhysicalDeviceShaderObjectPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT, VkPhysicalDeviceShaderTileImageFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_TILE_IMAGE_PROPERTIES_EXT, VkPhysicalDeviceShaderTileImagePropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, VkPhysicalDeviceCooperativeMatrixFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR, VkPhysicalDeviceCooperativeMatrixPropertiesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ENQUEUE_PROPERTIES_AMDX, VkPhysicalDeviceShaderEnqueuePropertiesAMDX) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ENQUEUE_FEATURES_AMDX, VkPhysicalDeviceShaderEnqueueFeaturesAMDX) \
    X(VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_NODE_CREATE_INFO_AMDX, VkPipelineShaderStageNodeCreateInfoAMDX) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ANTI_LAG_FEATURES_AMD, VkPhysicalDeviceAntiLagFeaturesAMD) \
    X(VK_STRUCTURE_TYPE_BIND_MEMORY_STATUS, VkBindMemoryStatus) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TILE_MEMORY_HEAP_FEATURES_QCOM, VkPhysicalDeviceTileMemoryHeapFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TILE_MEMORY_HEAP_PROPERTIES_QCOM, VkPhysicalDeviceTileMemoryHeapPropertiesQCOM) \
    X(VK_STRUCTURE_TYPE_TILE_MEMORY_SIZE_INFO_QCOM, VkTileMemorySizeInfoQCOM) \
    X(VK_STRUCTURE_TYPE_TILE_MEMORY_REQUIREMENTS_QCOM, VkTileMemoryRequirementsQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUBIC_CLAMP_FEATURES_QCOM, VkPhysicalDeviceCubicClampFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_YCBCR_DEGAMMA_FEATURES_QCOM, VkPhysicalDeviceYcbcrDegammaFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_SAMPLER_YCBCR_CONVERSION_YCBCR_DEGAMMA_CREATE_INFO_QCOM, VkSamplerYcbcrConversionYcbcrDegammaCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUBIC_WEIGHTS_FEATURES_QCOM, VkPhysicalDeviceCubicWeightsFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_SAMPLER_CUBIC_WEIGHTS_CREATE_INFO_QCOM, VkSamplerCubicWeightsCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_BLIT_IMAGE_CUBIC_WEIGHTS_INFO_QCOM, VkBlitImageCubicWeightsInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_PROCESSING_2_FEATURES_QCOM, VkPhysicalDeviceImageProcessing2FeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_PROCESSING_2_PROPERTIES_QCOM, VkPhysicalDeviceImageProcessing2PropertiesQCOM) \
    X(VK_STRUCTURE_TYPE_SAMPLER_BLOCK_MATCH_WINDOW_CREATE_INFO_QCOM, VkSamplerBlockMatchWindowCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_POOL_OVERALLOCATION_FEATURES_NV, VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LAYERED_DRIVER_PROPERTIES_MSFT, VkPhysicalDeviceLayeredDriverPropertiesMSFT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PER_STAGE_DESCRIPTOR_SET_FEATURES_NV, VkPhysicalDevicePerStageDescriptorSetFeaturesNV) \
    X(VK_STRUCTURE_TYPE_LATENCY_SUBMISSION_PRESENT_ID_NV, VkLatencySubmissionPresentIdNV) \
    X(VK_STRUCTURE_TYPE_SWAPCHAIN_LATENCY_CREATE_INFO_NV, VkSwapchainLatencyCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_LATENCY_SURFACE_CAPABILITIES_NV, VkLatencySurfaceCapabilitiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUDA_KERNEL_LAUNCH_FEATURES_NV, VkPhysicalDeviceCudaKernelLaunchFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_CUDA_KERNEL_LAUNCH_PROPERTIES_NV, VkPhysicalDeviceCudaKernelLaunchPropertiesNV) \
    X(VK_STRUCTURE_TYPE_DEVICE_QUEUE_SHADER_CORE_CONTROL_CREATE_INFO_ARM, VkDeviceQueueShaderCoreControlCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCHEDULING_CONTROLS_FEATURES_ARM, VkPhysicalDeviceSchedulingControlsFeaturesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCHEDULING_CONTROLS_PROPERTIES_ARM, VkPhysicalDeviceSchedulingControlsPropertiesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RELAXED_LINE_RASTERIZATION_FEATURES_IMG, VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RENDER_PASS_STRIPED_FEATURES_ARM, VkPhysicalDeviceRenderPassStripedFeaturesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RENDER_PASS_STRIPED_PROPERTIES_ARM, VkPhysicalDeviceRenderPassStripedPropertiesARM) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_STRIPE_BEGIN_INFO_ARM, VkRenderPassStripeBeginInfoARM) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_STRIPE_SUBMIT_INFO_ARM, VkRenderPassStripeSubmitInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_OPACITY_MICROMAP_FEATURES_ARM, VkPhysicalDevicePipelineOpacityMicromapFeaturesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR, VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES, VkPhysicalDeviceShaderSubgroupRotateFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_EXPECT_ASSUME_FEATURES, VkPhysicalDeviceShaderExpectAssumeFeatures) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT_CONTROLS_2_FEATURES, VkPhysicalDeviceShaderFloatControls2Features) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES, VkPhysicalDeviceDynamicRenderingLocalReadFeatures) \
    X(VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_LOCATION_INFO, VkRenderingAttachmentLocationInfo) \
    X(VK_STRUCTURE_TYPE_RENDERING_INPUT_ATTACHMENT_INDEX_INFO, VkRenderingInputAttachmentIndexInfo) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR, VkPhysicalDeviceShaderQuadControlFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV, VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAP_MEMORY_PLACED_FEATURES_EXT, VkPhysicalDeviceMapMemoryPlacedFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAP_MEMORY_PLACED_PROPERTIES_EXT, VkPhysicalDeviceMapMemoryPlacedPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_MEMORY_MAP_PLACED_INFO_EXT, VkMemoryMapPlacedInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR, VkPhysicalDeviceShaderBfloat16FeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV, VkPhysicalDeviceRawAccessChainsFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMMAND_BUFFER_INHERITANCE_FEATURES_NV, VkPhysicalDeviceCommandBufferInheritanceFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ALIGNMENT_CONTROL_FEATURES_MESA, VkPhysicalDeviceImageAlignmentControlFeaturesMESA) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ALIGNMENT_CONTROL_PROPERTIES_MESA, VkPhysicalDeviceImageAlignmentControlPropertiesMESA) \
    X(VK_STRUCTURE_TYPE_IMAGE_ALIGNMENT_CONTROL_CREATE_INFO_MESA, VkImageAlignmentControlCreateInfoMESA) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT, VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_KHR, VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV, VkPhysicalDeviceCooperativeMatrix2FeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV, VkPhysicalDeviceCooperativeMatrix2PropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HDR_VIVID_FEATURES_HUAWEI, VkPhysicalDeviceHdrVividFeaturesHUAWEI) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_ROBUSTNESS_FEATURES_EXT, VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DENSE_GEOMETRY_FORMAT_FEATURES_AMDX, VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX) \
    X(VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DENSE_GEOMETRY_FORMAT_TRIANGLES_DATA_AMDX, VkAccelerationStructureDenseGeometryFormatTrianglesDataAMDX) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_KHR, VkPhysicalDeviceDepthClampZeroOneFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_VECTOR_FEATURES_NV, VkPhysicalDeviceCooperativeVectorFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_VECTOR_PROPERTIES_NV, VkPhysicalDeviceCooperativeVectorPropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TILE_SHADING_FEATURES_QCOM, VkPhysicalDeviceTileShadingFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TILE_SHADING_PROPERTIES_QCOM, VkPhysicalDeviceTileShadingPropertiesQCOM) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_TILE_SHADING_CREATE_INFO_QCOM, VkRenderPassTileShadingCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_PROPERTIES_VALVE, VkPhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_FEATURES_VALVE, VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE) \
    X(VK_STRUCTURE_TYPE_PIPELINE_FRAGMENT_DENSITY_MAP_LAYERED_CREATE_INFO_VALVE, VkPipelineFragmentDensityMapLayeredCreateInfoVALVE) \
    X(VK_STRUCTURE_TYPE_SET_PRESENT_CONFIG_NV, VkSetPresentConfigNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_METERING_FEATURES_NV, VkPhysicalDevicePresentMeteringFeaturesNV) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_COMPUTE_QUEUE_DEVICE_CREATE_INFO_NV, VkExternalComputeQueueDeviceCreateInfoNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_COMPUTE_QUEUE_PROPERTIES_NV, VkPhysicalDeviceExternalComputeQueuePropertiesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT, VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FORMAT_PACK_FEATURES_ARM, VkPhysicalDeviceFormatPackFeaturesARM) \
    X(VK_STRUCTURE_TYPE_TENSOR_DESCRIPTION_ARM, VkTensorDescriptionARM) \
    X(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_TENSOR_ARM, VkWriteDescriptorSetTensorARM) \
    X(VK_STRUCTURE_TYPE_TENSOR_FORMAT_PROPERTIES_ARM, VkTensorFormatPropertiesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TENSOR_PROPERTIES_ARM, VkPhysicalDeviceTensorPropertiesARM) \
    X(VK_STRUCTURE_TYPE_TENSOR_MEMORY_BARRIER_ARM, VkTensorMemoryBarrierARM) \
    X(VK_STRUCTURE_TYPE_TENSOR_DEPENDENCY_INFO_ARM, VkTensorDependencyInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TENSOR_FEATURES_ARM, VkPhysicalDeviceTensorFeaturesARM) \
    X(VK_STRUCTURE_TYPE_MEMORY_DEDICATED_ALLOCATE_INFO_TENSOR_ARM, VkMemoryDedicatedAllocateInfoTensorARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_TENSOR_PROPERTIES_ARM, VkPhysicalDeviceDescriptorBufferTensorPropertiesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_TENSOR_FEATURES_ARM, VkPhysicalDeviceDescriptorBufferTensorFeaturesARM) \
    X(VK_STRUCTURE_TYPE_DESCRIPTOR_GET_TENSOR_INFO_ARM, VkDescriptorGetTensorInfoARM) \
    X(VK_STRUCTURE_TYPE_FRAME_BOUNDARY_TENSORS_ARM, VkFrameBoundaryTensorsARM) \
    X(VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_TENSOR_CREATE_INFO_ARM, VkExternalMemoryTensorCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT8_FEATURES_EXT, VkPhysicalDeviceShaderFloat8FeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DATA_GRAPH_FEATURES_ARM, VkPhysicalDeviceDataGraphFeaturesARM) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_CONSTANT_TENSOR_SEMI_STRUCTURED_SPARSITY_INFO_ARM, VkDataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_COMPILER_CONTROL_CREATE_INFO_ARM, VkDataGraphPipelineCompilerControlCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_SHADER_MODULE_CREATE_INFO_ARM, VkDataGraphPipelineShaderModuleCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_IDENTIFIER_CREATE_INFO_ARM, VkDataGraphPipelineIdentifierCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PROCESSING_ENGINE_CREATE_INFO_ARM, VkDataGraphProcessingEngineCreateInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_CACHE_INCREMENTAL_MODE_FEATURES_SEC, VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC) \
    X(VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_BUILTIN_MODEL_CREATE_INFO_QCOM, VkDataGraphPipelineBuiltinModelCreateInfoQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DATA_GRAPH_MODEL_FEATURES_QCOM, VkPhysicalDeviceDataGraphModelFeaturesQCOM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR, VkPhysicalDeviceShaderUntypedPointersFeaturesKHR) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VIDEO_ENCODE_RGB_CONVERSION_FEATURES_VALVE, VkPhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_RGB_CONVERSION_CAPABILITIES_VALVE, VkVideoEncodeRgbConversionCapabilitiesVALVE) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_PROFILE_RGB_CONVERSION_INFO_VALVE, VkVideoEncodeProfileRgbConversionInfoVALVE) \
    X(VK_STRUCTURE_TYPE_VIDEO_ENCODE_SESSION_RGB_CONVERSION_CREATE_INFO_VALVE, VkVideoEncodeSessionRgbConversionCreateInfoVALVE) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_64_BIT_INDEXING_FEATURES_EXT, VkPhysicalDeviceShader64BitIndexingFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_COUNTERS_BY_REGION_FEATURES_ARM, VkPhysicalDevicePerformanceCountersByRegionFeaturesARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_COUNTERS_BY_REGION_PROPERTIES_ARM, VkPhysicalDevicePerformanceCountersByRegionPropertiesARM) \
    X(VK_STRUCTURE_TYPE_RENDER_PASS_PERFORMANCE_COUNTERS_BY_REGION_BEGIN_INFO_ARM, VkRenderPassPerformanceCountersByRegionBeginInfoARM) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_OCCUPANCY_PRIORITY_FEATURES_NV, VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT, VkPhysicalDeviceShaderLongVectorFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_LONG_VECTOR_PROPERTIES_EXT, VkPhysicalDeviceShaderLongVectorPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TEXTURE_COMPRESSION_ASTC_3D_FEATURES_EXT, VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT, VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT, VkShaderDescriptorSetAndBindingMappingInfoEXT) \
    X(VK_STRUCTURE_TYPE_SAMPLER_CUSTOM_BORDER_COLOR_INDEX_CREATE_INFO_EXT, VkSamplerCustomBorderColorIndexCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_OPAQUE_CAPTURE_DATA_CREATE_INFO_EXT, VkOpaqueCaptureDataCreateInfoEXT) \
    X(VK_STRUCTURE_TYPE_INDIRECT_COMMANDS_LAYOUT_PUSH_DATA_TOKEN_NV, VkIndirectCommandsLayoutPushDataTokenNV) \
    X(VK_STRUCTURE_TYPE_SUBSAMPLED_IMAGE_FORMAT_PROPERTIES_EXT, VkSubsampledImageFormatPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT, VkPhysicalDeviceDescriptorHeapFeaturesEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT, VkPhysicalDeviceDescriptorHeapPropertiesEXT) \
    X(VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_DESCRIPTOR_HEAP_INFO_EXT, VkCommandBufferInheritanceDescriptorHeapInfoEXT) \
    X(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_TENSOR_PROPERTIES_ARM, VkPhysicalDeviceDescriptorHeapTensorPropertiesARM)

// X(format, bytes of a texel block, numeric type)
#define FORMATS(X) \
    X(VK_FORMAT_R4G4_UNORM_PACK8, 1, FLOAT) \
    X(VK_FORMAT_R4G4B4A4_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_B4G4R4A4_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_R5G6B5_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_B5G6R5_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_R5G5B5A1_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_B5G5R5A1_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_A1R5G5B5_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_A1B5G5R5_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_A8_UNORM, 1, FLOAT) \
    X(VK_FORMAT_R8_UNORM, 1, FLOAT) \
    X(VK_FORMAT_R8_SNORM, 1, FLOAT) \
    X(VK_FORMAT_R8_USCALED, 1, FLOAT) \
    X(VK_FORMAT_R8_SSCALED, 1, FLOAT) \
    X(VK_FORMAT_R8_UINT, 1, UINT) \
    X(VK_FORMAT_R8_SINT, 1, SINT) \
    X(VK_FORMAT_R8_SRGB, 1, FLOAT) \
    X(VK_FORMAT_R8G8_UNORM, 2, FLOAT) \
    X(VK_FORMAT_R8G8_SNORM, 2, FLOAT) \
    X(VK_FORMAT_R8G8_USCALED, 2, FLOAT) \
    X(VK_FORMAT_R8G8_SSCALED, 2, FLOAT) \
    X(VK_FORMAT_R8G8_UINT, 2, UINT) \
    X(VK_FORMAT_R8G8_SINT, 2, SINT) \
    X(VK_FORMAT_R8G8_SRGB, 2, FLOAT) \
    X(VK_FORMAT_R8G8B8_UNORM, 3, FLOAT) \
    X(VK_FORMAT_R8G8B8_SNORM, 3, FLOAT) \
    X(VK_FORMAT_R8G8B8_USCALED, 3, FLOAT) \
    X(VK_FORMAT_R8G8B8_SSCALED, 3, FLOAT) \
    X(VK_FORMAT_R8G8B8_UINT, 3, UINT) \
    X(VK_FORMAT_R8G8B8_SINT, 3, SINT) \
    X(VK_FORMAT_R8G8B8_SRGB, 3, FLOAT) \
    X(VK_FORMAT_B8G8R8_UNORM, 3, FLOAT) \
    X(VK_FORMAT_B8G8R8_SNORM, 3, FLOAT) \
    X(VK_FORMAT_B8G8R8_USCALED, 3, FLOAT) \
    X(VK_FORMAT_B8G8R8_SSCALED, 3, FLOAT) \
    X(VK_FORMAT_B8G8R8_UINT, 3, UINT) \
    X(VK_FORMAT_B8G8R8_SINT, 3, SINT) \
    X(VK_FORMAT_B8G8R8_SRGB, 3, FLOAT) \
    X(VK_FORMAT_R8G8B8A8_UNORM, 4, FLOAT) \
    X(VK_FORMAT_R8G8B8A8_SNORM, 4, FLOAT) \
    X(VK_FORMAT_R8G8B8A8_USCALED, 4, FLOAT) \
    X(VK_FORMAT_R8G8B8A8_SSCALED, 4, FLOAT) \
    X(VK_FORMAT_R8G8B8A8_UINT, 4, UINT) \
    X(VK_FORMAT_R8G8B8A8_SINT, 4, SINT) \
    X(VK_FORMAT_R8G8B8A8_SRGB, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8A8_UNORM, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8A8_SNORM, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8A8_USCALED, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8A8_SSCALED, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8A8_UINT, 4, UINT) \
    X(VK_FORMAT_B8G8R8A8_SINT, 4, SINT) \
    X(VK_FORMAT_B8G8R8A8_SRGB, 4, FLOAT) \
    X(VK_FORMAT_A8B8G8R8_UNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A8B8G8R8_SNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A8B8G8R8_USCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A8B8G8R8_SSCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A8B8G8R8_UINT_PACK32, 4, UINT) \
    X(VK_FORMAT_A8B8G8R8_SINT_PACK32, 4, SINT) \
    X(VK_FORMAT_A8B8G8R8_SRGB_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2R10G10B10_UNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2R10G10B10_SNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2R10G10B10_USCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2R10G10B10_SSCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2R10G10B10_UINT_PACK32, 4, UINT) \
    X(VK_FORMAT_A2R10G10B10_SINT_PACK32, 4, SINT) \
    X(VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2B10G10R10_SNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2B10G10R10_USCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2B10G10R10_SSCALED_PACK32, 4, FLOAT) \
    X(VK_FORMAT_A2B10G10R10_UINT_PACK32, 4, UINT) \
    X(VK_FORMAT_A2B10G10R10_SINT_PACK32, 4, SINT) \
    X(VK_FORMAT_R16_UNORM, 2, FLOAT) \
    X(VK_FORMAT_R16_SNORM, 2, FLOAT) \
    X(VK_FORMAT_R16_USCALED, 2, FLOAT) \
    X(VK_FORMAT_R16_SSCALED, 2, FLOAT) \
    X(VK_FORMAT_R16_UINT, 2, UINT) \
    X(VK_FORMAT_R16_SINT, 2, SINT) \
    X(VK_FORMAT_R16_SFLOAT, 2, FLOAT) \
    X(VK_FORMAT_R16G16_UNORM, 4, FLOAT) \
    X(VK_FORMAT_R16G16_SNORM, 4, FLOAT) \
    X(VK_FORMAT_R16G16_USCALED, 4, FLOAT) \
    X(VK_FORMAT_R16G16_SSCALED, 4, FLOAT) \
    X(VK_FORMAT_R16G16_UINT, 4, UINT) \
    X(VK_FORMAT_R16G16_SINT, 4, SINT) \
    X(VK_FORMAT_R16G16_SFLOAT, 4, FLOAT) \
    X(VK_FORMAT_R16G16B16_UNORM, 6, FLOAT) \
    X(VK_FORMAT_R16G16B16_SNORM, 6, FLOAT) \
    X(VK_FORMAT_R16G16B16_USCALED, 6, FLOAT) \
    X(VK_FORMAT_R16G16B16_SSCALED, 6, FLOAT) \
    X(VK_FORMAT_R16G16B16_UINT, 6, UINT) \
    X(VK_FORMAT_R16G16B16_SINT, 6, SINT) \
    X(VK_FORMAT_R16G16B16_SFLOAT, 6, FLOAT) \
    X(VK_FORMAT_R16G16B16A16_UNORM, 8, FLOAT) \
    X(VK_FORMAT_R16G16B16A16_SNORM, 8, FLOAT) \
    X(VK_FORMAT_R16G16B16A16_USCALED, 8, FLOAT) \
    X(VK_FORMAT_R16G16B16A16_SSCALED, 8, FLOAT) \
    X(VK_FORMAT_R16G16B16A16_UINT, 8, UINT) \
    X(VK_FORMAT_R16G16B16A16_SINT, 8, SINT) \
    X(VK_FORMAT_R16G16B16A16_SFLOAT, 8, FLOAT) \
    X(VK_FORMAT_R32_UINT, 4, UINT) \
    X(VK_FORMAT_R32_SINT, 4, SINT) \
    X(VK_FORMAT_R32_SFLOAT, 4, FLOAT) \
    X(VK_FORMAT_R32G32_UINT, 8, UINT) \
    X(VK_FORMAT_R32G32_SINT, 8, SINT) \
    X(VK_FORMAT_R32G32_SFLOAT, 8, FLOAT) \
    X(VK_FORMAT_R32G32B32_UINT, 12, UINT) \
    X(VK_FORMAT_R32G32B32_SINT, 12, SINT) \
    X(VK_FORMAT_R32G32B32_SFLOAT, 12, FLOAT) \
    X(VK_FORMAT_R32G32B32A32_UINT, 16, UINT) \
    X(VK_FORMAT_R32G32B32A32_SINT, 16, SINT) \
    X(VK_FORMAT_R32G32B32A32_SFLOAT, 16, FLOAT) \
    X(VK_FORMAT_R64_UINT, 8, UINT) \
    X(VK_FORMAT_R64_SINT, 8, SINT) \
    X(VK_FORMAT_R64_SFLOAT, 8, FLOAT) \
    X(VK_FORMAT_R64G64_UINT, 16, UINT) \
    X(VK_FORMAT_R64G64_SINT, 16, SINT) \
    X(VK_FORMAT_R64G64_SFLOAT, 16, FLOAT) \
    X(VK_FORMAT_R64G64B64_UINT, 24, UINT) \
    X(VK_FORMAT_R64G64B64_SINT, 24, SINT) \
    X(VK_FORMAT_R64G64B64_SFLOAT, 24, FLOAT) \
    X(VK_FORMAT_R64G64B64A64_UINT, 32, UINT) \
    X(VK_FORMAT_R64G64B64A64_SINT, 32, SINT) \
    X(VK_FORMAT_R64G64B64A64_SFLOAT, 32, FLOAT) \
    X(VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4, FLOAT) \
    X(VK_FORMAT_E5B9G9R9_UFLOAT_PACK32, 4, FLOAT) \
    X(VK_FORMAT_D16_UNORM, 2, FLOAT) \
    X(VK_FORMAT_X8_D24_UNORM_PACK32, 4, FLOAT) \
    X(VK_FORMAT_D32_SFLOAT, 4, FLOAT) \
    X(VK_FORMAT_S8_UINT, 1, UINT) \
    X(VK_FORMAT_D16_UNORM_S8_UINT, 3, FLOAT) \
    X(VK_FORMAT_D24_UNORM_S8_UINT, 4, FLOAT) \
    X(VK_FORMAT_D32_SFLOAT_S8_UINT, 5, FLOAT) \
    X(VK_FORMAT_BC1_RGB_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC1_RGB_SRGB_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC1_RGBA_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC1_RGBA_SRGB_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC2_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC2_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC3_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC3_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC4_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC4_SNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_BC5_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC5_SNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC6H_UFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC6H_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC7_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_BC7_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8_SRGB_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8A1_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8A1_SRGB_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_EAC_R11_UNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_EAC_R11_SNORM_BLOCK, 8, FLOAT) \
    X(VK_FORMAT_EAC_R11G11_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_EAC_R11G11_SNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x5_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x5_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x6_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x6_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x8_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x8_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x5_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x5_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x6_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x6_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x8_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x8_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x10_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x10_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x10_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x10_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x12_UNORM_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x12_SRGB_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_G8B8G8R8_422_UNORM, 4, FLOAT) \
    X(VK_FORMAT_B8G8R8G8_422_UNORM, 4, FLOAT) \
    X(VK_FORMAT_G8_B8_R8_3PLANE_420_UNORM, 3, FLOAT) \
    X(VK_FORMAT_G8_B8R8_2PLANE_420_UNORM, 3, FLOAT) \
    X(VK_FORMAT_G8_B8_R8_3PLANE_422_UNORM, 3, FLOAT) \
    X(VK_FORMAT_G8_B8R8_2PLANE_422_UNORM, 3, FLOAT) \
    X(VK_FORMAT_G8_B8_R8_3PLANE_444_UNORM, 3, FLOAT) \
    X(VK_FORMAT_R10X6_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_R10X6G10X6_UNORM_2PACK16, 4, FLOAT) \
    X(VK_FORMAT_R10X6G10X6B10X6A10X6_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_G10X6B10X6G10X6R10X6_422_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_B10X6G10X6R10X6G10X6_422_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6_R10X6_3PLANE_420_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6R10X6_2PLANE_420_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6_R10X6_3PLANE_422_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6R10X6_2PLANE_422_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6_R10X6_3PLANE_444_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_R12X4_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_R12X4G12X4_UNORM_2PACK16, 4, FLOAT) \
    X(VK_FORMAT_R12X4G12X4B12X4A12X4_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_G12X4B12X4G12X4R12X4_422_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_B12X4G12X4R12X4G12X4_422_UNORM_4PACK16, 8, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4_R12X4_3PLANE_420_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4R12X4_2PLANE_420_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4_R12X4_3PLANE_422_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4R12X4_2PLANE_422_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4_R12X4_3PLANE_444_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G16B16G16R16_422_UNORM, 8, FLOAT) \
    X(VK_FORMAT_B16G16R16G16_422_UNORM, 8, FLOAT) \
    X(VK_FORMAT_G16_B16_R16_3PLANE_420_UNORM, 6, FLOAT) \
    X(VK_FORMAT_G16_B16R16_2PLANE_420_UNORM, 6, FLOAT) \
    X(VK_FORMAT_G16_B16_R16_3PLANE_422_UNORM, 6, FLOAT) \
    X(VK_FORMAT_G16_B16R16_2PLANE_422_UNORM, 6, FLOAT) \
    X(VK_FORMAT_G16_B16_R16_3PLANE_444_UNORM, 6, FLOAT) \
    X(VK_FORMAT_PVRTC1_2BPP_UNORM_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC1_4BPP_UNORM_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC2_2BPP_UNORM_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC2_4BPP_UNORM_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC1_2BPP_SRGB_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC1_4BPP_SRGB_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC2_2BPP_SRGB_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_PVRTC2_4BPP_SRGB_BLOCK_IMG, 8, FLOAT) \
    X(VK_FORMAT_ASTC_4x4_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x5_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x6_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_8x8_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x5_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x6_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x8_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_10x10_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x10_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_12x12_SFLOAT_BLOCK, 16, FLOAT) \
    X(VK_FORMAT_ASTC_3x3x3_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_3x3x3_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_3x3x3_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x3x3_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x3x3_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x3x3_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x3_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x3_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x3_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x4_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x4_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_4x4x4_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4x4_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4x4_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x4x4_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x4_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x4_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x4_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x5_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x5_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_5x5x5_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5x5_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5x5_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x5x5_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x5_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x5_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x5_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x6_UNORM_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x6_SRGB_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_ASTC_6x6x6_SFLOAT_BLOCK_EXT, 16, FLOAT) \
    X(VK_FORMAT_G8_B8R8_2PLANE_444_UNORM, 3, FLOAT) \
    X(VK_FORMAT_G10X6_B10X6R10X6_2PLANE_444_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G12X4_B12X4R12X4_2PLANE_444_UNORM_3PACK16, 6, FLOAT) \
    X(VK_FORMAT_G16_B16R16_2PLANE_444_UNORM, 6, FLOAT) \
    X(VK_FORMAT_A4R4G4B4_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_A4B4G4R4_UNORM_PACK16, 2, FLOAT) \
    X(VK_FORMAT_R16G16_SFIXED5_NV, 4, FLOAT) \
    X(VK_FORMAT_R10X6_UINT_PACK16_ARM, 2, UINT) \
    X(VK_FORMAT_R10X6G10X6_UINT_2PACK16_ARM, 4, UINT) \
    X(VK_FORMAT_R10X6G10X6B10X6A10X6_UINT_4PACK16_ARM, 8, UINT) \
    X(VK_FORMAT_R12X4_UINT_PACK16_ARM, 2, UINT) \
    X(VK_FORMAT_R12X4G12X4_UINT_2PACK16_ARM, 4, UINT) \
    X(VK_FORMAT_R12X4G12X4B12X4A12X4_UINT_4PACK16_ARM, 8, UINT) \
    X(VK_FORMAT_R14X2_UINT_PACK16_ARM, 2, UINT) \
    X(VK_FORMAT_R14X2G14X2_UINT_2PACK16_ARM, 4, UINT) \
    X(VK_FORMAT_R14X2G14X2B14X2A14X2_UINT_4PACK16_ARM, 8, UINT) \
    X(VK_FORMAT_R14X2_UNORM_PACK16_ARM, 2, FLOAT) \
    X(VK_FORMAT_R14X2G14X2_UNORM_2PACK16_ARM, 4, FLOAT) \
    X(VK_FORMAT_R14X2G14X2B14X2A14X2_UNORM_4PACK16_ARM, 8, FLOAT) \
    X(VK_FORMAT_G14X2_B14X2R14X2_2PLANE_420_UNORM_3PACK16_ARM, 6, FLOAT) \
    X(VK_FORMAT_G14X2_B14X2R14X2_2PLANE_422_UNORM_3PACK16_ARM, 6, FLOAT) \
    X(VK_FORMAT_R8_BOOL_ARM, 1, FLOAT)
